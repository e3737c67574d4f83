-- The example game in a window, seen from outside: a mouse, keys, screenshots and the files that it saves.

local layout = require "layout"
local quote = require("lianlian.text").shell_quote

local Window = {}
Window.__index = Window

local function output_of(command)
  local pipe = assert(io.popen(command))
  local text = pipe:read "*a"
  pipe:close()
  return text
end

function Window.sleep(seconds) os.execute("sleep " .. seconds) end

-- Returns the first value that `look` gives.
function Window.wait_for(what, look)
  local deadline = os.time() + 40
  while os.time() < deadline do
    local value = look()
    if value then return value end
    Window.sleep(0.05)
  end
  error("waited in vain for " .. what, 2)
end

-- The folder holds the game and the library in single/, and test/ for the saves and the screenshots.
function Window.open(folder, game, seed)
  local command = "cd / && env -u LUA_PATH -u LUA_CPATH XDG_DATA_HOME=%s LP_NUM_THREADS=1 "
    .. "timeout -s KILL 90 love %s --unattended --seed %d; echo status $?"
  local self = setmetatable({ folder = folder .. "/test" }, Window)
  self.process = io.popen(command:format(quote(self.folder), quote(folder .. "/single/" .. game), seed))
  self.id = Window.wait_for(
    "the window",
    function() return output_of("xdotool search --onlyvisible --name '^lianlian$' 2>/dev/null"):match "%d+" end
  )
  os.execute("xdotool windowfocus --sync " .. self.id)
  Window.wait_for("the first frame", function()
    local colours = output_of(("import -window %s -crop 200x200+0+0 -format %%k info:"):format(self.id))
    return (tonumber(colours) or 0) > 10
  end)
  return self
end

function Window:click(x, y)
  local command = "xdotool mousemove --window %s %d %d click --delay 0 1"
  os.execute(command:format(self.id, x, y))
end

function Window:click_box(box) self:click(box.x + box.w / 2, box.y + box.h / 2) end

function Window:click_cell(board, row, col) self:click(layout.centre(layout.grid(board:size()), row, col)) end

function Window.key(_, key) os.execute("xdotool key " .. key) end

function Window:screenshot(name, delay)
  Window.sleep(delay or 1)
  os.execute(("import -window %s %s"):format(self.id, quote(self.folder .. "/" .. name .. ".png")))
end

-- A file that the game is still writing lacks its checksum, and counts as not there.
function Window:read(name)
  local file = io.open(self.folder .. "/love/lianlian/" .. name, "rb")
  if not file then return nil end
  local text = file:read "*a"
  file:close()
  return text:find("\nend " .. ("%x"):rep(16) .. "\n$") and text or nil
end

function Window:await_exit()
  local output = self.process:read "*a"
  self.process:close()
  assert(output:match "status 0\n$", "the game ended badly: " .. output)
end

return Window
