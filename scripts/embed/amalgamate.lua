-- amalgamate.lua FILE...: prints one C file made of these sources, modules and levels.

-- C promises string literals of 4095 bytes, so a module is a list of shorter ones.
local LONGEST_LITERAL = 4000

local PROLOGUE = [[
#if defined(__linux__) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#if defined(__cplusplus) && !defined(LL_LUA_IS_CXX)
extern "C" {
#endif
#include "lua.h"
#include "lauxlib.h"
#if defined(__cplusplus) && !defined(LL_LUA_IS_CXX)
}
#endif

#include "lianlian.h"

#define LL_ONE_WIDTH /* Each other width of vector needs a file of its own. */

#ifdef __clang__ /* Inline functions of headers count as unused once they are in this file. */
#pragma clang diagnostic ignored "-Wunused-function"
#endif
]]

local MODULE_TYPE = [[
typedef struct {
  const char *name, *chunk_name;
  const char *const *pieces;
} embedded_module;
]]

---@param path string
---@return string?
local function read(path)
  local file = io.open(path, "rb")
  if not file then return nil end
  local text = file:read "*a"
  file:close()
  return (text:gsub("\r\n", "\n"))
end

---Where `#include "name"` in a file leads, if it is one of ours.
---@param name string
---@param from string
---@return string?
local function resolve(name, from)
  for _, folder in ipairs { from:match "^.*/", "src/" } do
    local path, steps = folder .. name, 1
    while steps > 0 do
      path, steps = path:gsub("[^/.]+/%.%./", "", 1)
    end
    if read(path) then return path end
  end
end

local included = {}

---Prints a C file with our headers in place. One with an include guard comes once; one without is a template.
---@param path string
local function print_c(path)
  if included[path] then return end
  local text = assert(read(path))
  included[path] = text:find "#ifndef ([%w_]+)\n#define %1\n" ~= nil
  print(("/* ---- %s ---- */"):format(path))
  for line in text:gmatch "(.-)\n" do
    local name = line:match '^#include "(.-)"'
    local header = name and resolve(name, path)
    if header then
      print_c(header)
    else
      print(line)
    end
  end
end

---@param line string
---@return string
local function c_literal(line)
  local escaped = line:gsub('[\\"]', "\\%0"):gsub("[^ -~]", function(byte) return ("\\%03o"):format(byte:byte()) end)
  local no_trigraphs = escaped:gsub("%?%?+", function(marks) return ("\\?"):rep(#marks) end)
  return '"' .. no_trigraphs .. '\\n"'
end

---@class embed.Module
---@field file string as error messages will name it
---@field text string

---@param module embed.Module
---@param index integer
local function print_lua(module, index)
  print(("static const char *const embedded_%d[] = { /* %s */"):format(index, module.file))
  local length = 0
  for line in module.text:gsub("\n?$", "\n", 1):gmatch "(.-)\n" do
    length = length + #line + 1
    if length > LONGEST_LITERAL then
      print ","
      length = #line + 1
    end
    print(c_literal(line))
  end
  print ", NULL};"
end

---@param modules embed.Module[]
local function print_modules(modules)
  for index, module in ipairs(modules) do
    print_lua(module, index)
  end
  print(MODULE_TYPE)
  print "static const embedded_module embedded_modules[] = {"
  for index, module in ipairs(modules) do
    local name = module.file:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")
    print(('  {"%s", "@%s", embedded_%d},'):format(name, module.file, index))
  end
  print "  {NULL, NULL, NULL}};"
end

print("/* Written by `make amalgamation`; lianlian.h says how to use it.\n\n" .. read "LICENSE" .. "*/")
print(PROLOGUE)
local modules, levels = {}, {}
for _, path in ipairs(arg) do
  if path:match "^levels/" then
    levels[#levels + 1] = ("[%q] = %q,\n"):format(path:match "^levels/(.*)%.", read(path))
  elseif path:match "^lua/" then
    modules[#modules + 1] = { file = path:match "^lua/(.*)", text = read(path) }
  else
    print_c(path)
  end
end
-- The level loader looks for shipped levels in this module, as text by name.
modules[#modules + 1] = { file = "lianlian/levels.lua", text = "return {\n" .. table.concat(levels) .. "}" }
print_modules(modules)
print_c "scripts/embed/preload.inc"
assert(io.stdout:flush())
