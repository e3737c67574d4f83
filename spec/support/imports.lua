-- Imports text and reads the result back as data, for specs.
local compat = require "lianlian.compat"
local import = require "lianlian.tools.import"
local text = require "lianlian.text"

local imports = {}

-- The table that the imported file returns, its notes, and its text.
function imports.data(source, options)
  local written, notes = import.parse(source, options)
  assert(written, notes)
  return assert(compat.load(written, "=imported", { math = math }))(), table.concat(notes, "\n"), written
end

-- A drawn layout on one line, with / between its rows.
function imports.rows(layout) return (text.trim(layout):gsub(" *\n *", " / "):gsub(" +", " ")) end

function imports.layout(source, options) return imports.rows(imports.data(source, options).layout) end

function imports.refusal(source, options)
  local written, message = import.parse(source, options)
  assert(not written, "expected a refusal, got:\n" .. tostring(written))
  return message
end

return imports
