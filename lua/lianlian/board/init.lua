-- Boards from grids, text and other boards, and boards as text. The reader and the writer load when first needed.
local core = require "lianlian.core"
local expect = require "lianlian.check.expect"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local rules = require "lianlian.board.rules"
local suggest = require "lianlian.check.suggest"

local boards = {}

---@param board lianlian.Board
---@param options? { header?: boolean, seed?: integer }
---@return string
function boards.format(board, options) return require("lianlian.board.writer").write(board, options) end

core.board_metatable.__tostring = function(board) return boards.format(board) end

---`core.board`, whose errors become refusals.
---@param source lianlian.Grid|lianlian.Board
---@param resolved? lianlian.Rules
---@param faces? table<integer, string>
---@return lianlian.Board
function boards.build(source, resolved, faces) return refusal.from_error(core.board, source, resolved, faces) end

---@type lianlian.Check
local function check_faces(faces, key)
  for kind, face in plain.pairs(expect.table(faces, key)) do
    if type(kind) ~= "number" then expect.fail("a key of faces", "a kind", kind) end
    expect.string(face, ("%s[%s]"):format(key, suggest.show(kind)))
  end
end

---@param source any
---@param options any they win over the rules that the source brings, key by key
---@param faces any
---@return lianlian.Board
local function make(source, options, faces)
  if faces ~= nil then check_faces(faces, "faces") end
  local brought, rows, cols
  if type(source) == "string" then
    source, faces, brought = require("lianlian.board.reader").read(source, faces)
  end
  if core.is_board(source) then
    brought, faces, rows, cols = source:rules(), faces or source:faces(), source:size()
  elseif type(source) == "table" then
    rows, cols = #source, type(source[1]) == "table" and #source[1] or 0
  else
    expect.fail("grid", "a list of rows, board text or a board", source)
  end
  local given = rules.overlay(brought, options ~= nil and rules.check(options) or nil)
  -- No pattern is asked about a grid without cells; the core says what is wrong with it.
  return boards.build(source, rows * cols > 0 and rules.resolve(given, rows, cols, faces) or nil, faces)
end

---Like `new`, for what a person or a file gave: a fault is nil and a message.
---@param source lianlian.Grid|string|lianlian.Board
---@param options? lianlian.RuleOptions
---@param faces? table<integer, string>
---@return lianlian.Board? board
---@return string? message
function boards.try(source, options, faces) return refusal.catch(make, source, options, faces) end

---A new board. Rules that are not given come from the text's header or the other board, or else are the defaults.
---@param source lianlian.Grid|string|lianlian.Board
---@param options? lianlian.RuleOptions
---@param faces? table<integer, string> the names of kinds
---@return lianlian.Board
function boards.new(source, options, faces)
  local board, message = boards.try(source, options, faces)
  if not board then error(message, 2) end
  return board
end

return boards
