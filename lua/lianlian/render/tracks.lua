-- A *track* is a value that changes in a straight line between key times.
local tracks = {}

---@alias lianlian.Track { times: number[], values: number[] }

---@param value number
---@return lianlian.Track
function tracks.new(value) return { times = { 0 }, values = { value } } end

---@param track lianlian.Track
---@param time number
---@return number value
---@return integer key the last one at or before that time
function tracks.value_at(track, time)
  local times, values, key = track.times, track.values, #track.times
  while key > 1 and times[key] > time do
    key = key - 1
  end
  if key == #times then return values[key], key end
  return values[key] + (values[key + 1] - values[key]) * (time - times[key]) / (times[key + 1] - times[key]), key
end

---Takes a track to a value. Changes that are still due at `start` share the time with this one, so a tile that two
---regions of gravity move goes round the corner, and a view keeps up with a fast player.
---@param track lianlian.Track
---@param start number
---@param beats number
---@param value number
function tracks.change(track, start, beats, value)
  local times, values = track.times, track.values
  local from, key = tracks.value_at(track, start)
  table.insert(values, key + 1, from)
  values[#values + 1] = value
  for i = key + 1, #values do
    times[i] = start + beats * (i - key - 1) / (#values - key - 1)
  end
end

return tracks
