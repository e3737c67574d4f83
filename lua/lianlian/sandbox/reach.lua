-- What a function of a level file can reach, as its words show. A hook gets at its game only through its arguments,
-- so this one can add to the score and nothing else:
--
--     function(game, match) if match.face == "A" then game:add_score(5) end end
--
-- Every doubt goes the same way: an argument that is passed on, stored or indexed by a value can do anything.
local lexer = require "lianlian.sandbox.lexer"

local reach = {}

---The fields and methods of an argument that are named: each "constant" if it is only ever called with one number in
---digits, and otherwise true.
---@alias lianlian.Members table<string, true|"constant">

---@class lianlian.Reach
---@field [1] lianlian.Members|false of the first argument; false for anything at all
---@field [2] lianlian.Members|false
---@field is_brief? boolean it has no loop, joins no strings, and calls only the methods of its first argument

local UNBOUNDED = { ["while"] = true, ["for"] = true, ["repeat"] = true, ["goto"] = true, ["function"] = true }

-- It may be given a gravity function.
UNBOUNDED.set_rules = true

---@param words string[] a function's body
---@param name? string
---@return lianlian.Members|false
local function members_of(words, name)
  local members = {}
  for i, word in ipairs(words) do
    if word == name and lexer.is_variable(words, i) then
      local member = (words[i + 1] == "." or words[i + 1] == ":") and words[i + 2]:match "^[A-Za-z_].*"
      if not member then return false end
      local is_constant = table.concat(words, "", i + 3, math.min(i + 7, #words)):find "^%([%d.]+%)"
      members[member] = is_constant and members[member] ~= true and "constant" or true
    end
  end
  return members
end

---Whether this word opens the arguments of a call.
---@param words string[]
---@param i integer
---@return boolean
local function is_call(words, i)
  local opens, before = words[i]:find "^[({\"']" or words[i]:find "^%[[%[=]", words[i - 1] or ""
  return opens ~= nil and before:find "[%w_)%]}\"']$" ~= nil and not lexer.KEYWORDS[before]
end

---@param words string[] a function's body
---@param name? string its first argument
---@return boolean
local function is_brief(words, name)
  for i, word in ipairs(words) do
    if UNBOUNDED[word] or word == "." and words[i + 1] == "." then return false end
    local is_own = words[i - 2] == ":" and words[i - 3] == name and lexer.is_variable(words, i - 3)
    if is_call(words, i) and not is_own then return false end
  end
  return true
end

---@param words string[]
---@param span { first: integer, last: integer }
---@return lianlian.Reach? reach nil if its arguments have no plain names
function reach.of(words, span)
  local at, is_method = lexer.parameters_at(words, span)
  local names, body = {}, { ";" }
  while words[at + 1] ~= ")" do
    at = at + 1
    if words[at] == "." then return nil end
    names[#names + 1] = words[at] ~= "," and words[at] or nil
  end
  for i = at + 2, span.last do
    body[#body + 1] = words[i]
  end
  if is_method then return nil end
  local first = members_of(body, names[1])
  return { first, members_of(body, names[2]), is_brief = first and is_brief(body, names[1]) }
end

return reach
