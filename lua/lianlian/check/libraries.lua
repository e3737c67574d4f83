-- The libraries that the tools and JSON files need. Each loads where it is used, so a game needs none.
local refusal = require "lianlian.check.refusal"

local libraries = {}

local PACKAGES = {
  argparse = { debian = "lua-argparse", rock = "argparse" },
  dkjson = { debian = "lua-dkjson", rock = "dkjson" },
  lfs = { debian = "lua-filesystem", rock = "luafilesystem" },
  luv = { debian = "lua-luv", rock = "luv" },
  lxp = { debian = "lua-expat", rock = "luaexpat" },
  mime = { debian = "lua-socket", rock = "luasocket" },
  zlib = { debian = "lua-zlib", rock = "lua-zlib" },
}

---The library, or a refusal that names its package.
---@param name string
---@return any library
function libraries.need(name)
  local loaded, library = pcall(require, name)
  if loaded then return library end
  local advice = "this needs the Lua library %s (apt install %s, or luarocks install %s)"
  return refusal.raise(advice, name, PACKAGES[name].debian, PACKAGES[name].rock)
end

return libraries
