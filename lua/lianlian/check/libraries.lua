-- Libraries that only some parts need.
local libraries = {}

local PACKAGES = {
  argparse = { debian = "lua-argparse", rock = "argparse" },
  dkjson = { debian = "lua-dkjson", rock = "dkjson" },
  lfs = { debian = "lua-filesystem", rock = "luafilesystem" },
  luv = { debian = "lua-luv", rock = "luv" },
  lxp = { debian = "lua-expat", rock = "luaexpat" },
  zlib = { debian = "lua-zlib", rock = "lua-zlib" },
}

---An optional library, or nil and a message that says how to install it.
---@param name string
---@param purpose? string what needs it, such as "reading .tmx"
---@return any library
---@return string? message
function libraries.find(name, purpose)
  local loaded, library = pcall(require, name)
  if loaded then return library end
  local source = PACKAGES[name] or { debian = "lua-" .. name, rock = name }
  local advice = "%s needs the Lua library %s (apt install %s, or luarocks install %s)"
  return nil, advice:format(purpose or "this", name, source.debian, source.rock)
end

return libraries
