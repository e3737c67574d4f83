-- The words of Lua source, without its comments and spacing.
local plain = require "lianlian.data.plain"

local lexer = {}

local OPENS = { ["function"] = 1, ["if"] = 1, ["do"] = 1, ["end"] = -1 }
local NESTS = plain.merge(OPENS, { ["("] = 1, ["["] = 1, ["{"] = 1, [")"] = -1, ["]"] = -1, ["}"] = -1 })

local RESERVED = "and break do else elseif end false for function goto if in local nil not or repeat return then true"
  .. " until while"
lexer.KEYWORDS = {}
for word in RESERVED:gmatch "%S+" do
  lexer.KEYWORDS[word] = true
end

---@param source string
---@param at integer
---@return integer? last where a long bracket that opens at `at` closes
local function long_bracket(source, at)
  local equals = source:match("^%[(=*)%[", at)
  return equals and (select(2, source:find("]" .. equals .. "]", at, true)) or #source)
end

---@param source string
---@param at integer
---@param quote string
---@return integer last
local function quoted(source, at, quote)
  repeat
    at = source:find("[\\" .. quote .. "]", at + 1) or #source
    local escaped = source:sub(at, at) == "\\"
    at = escaped and at + 1 or at
  until not escaped or at >= #source
  return at
end

---@param source string
---@param at integer
---@return integer last
---@return boolean? is_comment
local function token_at(source, at)
  if source:find("^%-%-", at) then
    return long_bracket(source, at + 2) or (source:find("\n", at, true) or #source + 1) - 1, true
  end
  local quote = source:match("^[\"']", at)
  if quote then return quoted(source, at, quote) end
  return long_bracket(source, at) or select(2, source:find("^[A-Za-z0-9_\128-\255]+", at)) or at
end

---@param source string
---@return string[] words
---@return integer[] lines where each starts
---@return integer[] starts the same, in bytes
function lexer.split(source)
  local words, lines, starts, line, line_end = {}, {}, {}, 1, source:find("\n", 1, true)
  local at = source:find "%S"
  while at do
    while line_end and line_end < at do
      line, line_end = line + 1, source:find("\n", line_end + 1, true)
    end
    local last, is_comment = token_at(source, at)
    if not is_comment then
      words[#words + 1], lines[#lines + 1], starts[#starts + 1] = source:sub(at, last), line, at
    end
    at = source:find("%S", last + 1)
  end
  return words, lines, starts
end

---The source with some of its words replaced.
---@param source string
---@param words string[]
---@param starts integer[]
---@param edits table<integer, string> by the word's place
---@return string
function lexer.replace(source, words, starts, edits)
  local parts, at = {}, 1
  for i, word in ipairs(words) do
    if edits[i] then
      parts[#parts + 1], at = source:sub(at, starts[i] - 1) .. edits[i], starts[i] + #word
    end
  end
  return table.concat(parts) .. source:sub(at)
end

---The first and last word of each function, listed under the line on which it ends.
---@param words string[]
---@param lines integer[]
---@return table<integer, { first: integer, last: integer }[]>
function lexer.functions(words, lines)
  local by_line, open = {}, {}
  for i, word in ipairs(words) do
    if OPENS[word] == 1 then open[#open + 1] = i end
    local first = OPENS[word] == -1 and table.remove(open)
    if first and words[first] == "function" then
      by_line[lines[i]] = by_line[lines[i]] or {}
      table.insert(by_line[lines[i]], { first = first, last = i })
    end
  end
  return by_line
end

---@param words string[]
---@param i integer
---@param bracket? string the innermost that is open
---@return boolean
local function is_key(words, i, bracket)
  return bracket == "{" and words[i - 1]:find "^[{,;]$" ~= nil and words[i + 1] == "=" and words[i + 2] ~= "="
end

---The place of the first key that a table's constructor gives a second time.
---@param words string[]
---@return integer?
function lexer.repeated_key(words)
  local open = { {} }
  for i, word in ipairs(words) do
    local inner = open[#open]
    if is_key(words, i, inner[1]) then
      if inner[word] then return i end
      inner[word] = true
    end
    if NESTS[word] == 1 then open[#open + 1] = { word } end
    if NESTS[word] == -1 and open[2] then open[#open] = nil end
  end
  return nil
end

---Whether a word names a variable, and is no keyword, field or key.
---@param words string[]
---@param i integer
---@param bracket? string the innermost that is open
---@return boolean
function lexer.is_variable(words, i, bracket)
  local word, before = words[i], words[i - 1]
  if not word:find "^[A-Za-z_]" or lexer.KEYWORDS[word] then return false end
  if (before == "." or before == ":") and words[i - 2] ~= before then return false end
  return not is_key(words, i, bracket)
end

---@param words string[]
---@param span { first: integer, last: integer }
---@return integer bracket the place of the one before the parameters
---@return boolean is_method whether `self` comes before those
function lexer.parameters_at(words, span)
  local first = span.first
  while words[first] ~= "(" do
    first = first + 1
  end
  return first, first - 2 > span.first and words[first - 2] == ":"
end

---A function's text from its parameters on, with each variable as its number in the list that follows.
---@param words string[]
---@param span { first: integer, last: integer }
---@return string text
---@return string[] variables
function lexer.without_names(words, span)
  local first, is_method = lexer.parameters_at(words, span)
  local kept, variables, numbers, open = {}, {}, { self = is_method and "$self" or nil }, {}
  for i = first, span.last do
    local word, is_name = words[i], lexer.is_variable(words, i, open[#open])
    if is_name and not numbers[word] then
      variables[#variables + 1] = word
      numbers[word] = "$" .. #variables
    end
    kept[#kept + 1] = is_name and numbers[word] or word
    if NESTS[word] == 1 then open[#open + 1] = word end
    if NESTS[word] == -1 then open[#open] = nil end
  end
  return table.concat(kept, " "), variables
end

return lexer
