-- luacheck: globals love

function love.conf(t)
  t.identity = "pixels"
  t.window.title, t.window.width, t.window.height = "pixels", 64, 64
  t.modules.audio, t.modules.joystick, t.modules.physics, t.modules.video = false, false, false, false
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message), 2), "\n")
  os.exit(1)
end
