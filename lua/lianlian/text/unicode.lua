-- Code points: UTF-8 in and out, and the two properties that aligning text needs (from Unicode 14.0.0).
local unicode = {}

-- East Asian wide and full-width characters, and emoji.
local WIDE = [[
  1100-115F 231A-231B 2329-232A 23E9-23EC 23F0 23F3 25FD-25FE 2614-2615 2648-2653 267F 2693 26A1 26AA-26AB 26BD-26BE
  26C4-26C5 26CE 26D4 26EA 26F2-26F3 26F5 26FA 26FD 2705 270A-270B 2728 274C 274E 2753-2755 2757 2795-2797 27B0 27BF
  2B1B-2B1C 2B50 2B55 2E80-303E 3041-3247 3250-4DBF 4E00-A4C6 A960-A97C AC00-D7A3 F900-FAD9 FE10-FE19 FE30-FE6B
  FF01-FF60 FFE0-FFE6 16FE0-1B2FB 1F004 1F0CF 1F18E 1F191-1F19A 1F1E6-1F320 1F32D-1F335 1F337-1F37C 1F37E-1F393
  1F3A0-1F3CA 1F3CF-1F3D3 1F3E0-1F3F0 1F3F4 1F3F8-1F43E 1F440 1F442-1F4FC 1F4FF-1F53D 1F54B-1F54E 1F550-1F567 1F57A
  1F595-1F596 1F5A4 1F5FB-1F64F 1F680-1F6C5 1F6CC 1F6D0-1F6D2 1F6D5-1F6DF 1F6EB-1F6EC 1F6F4-1F6FC 1F7E0-1F7F0
  1F90C-1F93A 1F93C-1F945 1F947-1F9FF 1FA70-1FAFF 20000-3FFFD
]]

-- What attaches to the character before it: marks of the major scripts, joiners, selectors, skin tones and tags.
local ATTACHED = [[
  300-36F 483-489 591-5BD 5BF 5C1-5C2 5C4-5C5 5C7 610-61A 64B-65F 670 6D6-6DC 6DF-6E4 6E7-6E8 6EA-6ED 711 730-74A
  7A6-7B0 7EB-7F3 7FD 816-819 81B-823 825-827 829-82D 859-85B 898-89F 8CA-8E1 8E3-902 93A 93C 941-948 94D 951-957
  962-963 981 9BC 9C1-9C4 9CD 9E2-9E3 9FE-A02 A3C A41-A51 A70-A71 A75 A81-A82 ABC AC1-AC8 ACD AE2-AE3 AFA-B01 B3C B3F
  B41-B44 B4D-B56 B62-B63 B82 BC0 BCD C00 C04 C3C C3E-C40 C46-C56 C62-C63 C81 CBC CBF CC6 CCC-CCD CE2-CE3 D00-D01
  D3B-D3C D41-D44 D4D D62-D63 D81 DCA DD2-DD6 E31 E34-E3A E47-E4E EB1 EB4-EBC EC8-ECD F18-F19 F35 F37 F39 F71-F7E
  F80-F84 F86-F87 F8D-FBC FC6 102D-1030 1032-1037 1039-103A 103D-103E 1058-1059 105E-1060 1071-1074 1082 1085-1086
  108D 109D 1160-11FF 1AB0-1ACE 1DC0-1DFF 200C-200D 20D0-20F0 2CEF-2CF1 2D7F 2DE0-2DFF 302A-302D 3099-309A FE00-FE0F
  FE20-FE2F 1F3FB-1F3FF E0020-E01EF
]]

unicode.REPLACEMENT = 0xFFFD

---@param ranges string
---@return fun(code: integer): boolean
local function membership(ranges)
  local firsts, lasts = {}, {}
  return function(code)
    if code < 0x300 then return false end
    if #firsts == 0 then
      for first, last in ranges:gmatch "(%x+)%-?(%x*)" do
        firsts[#firsts + 1], lasts[#lasts + 1] = tonumber(first, 16), tonumber(last == "" and first or last, 16)
      end
    end
    local low, high = 1, #firsts
    while low < high do
      local middle = math.floor((low + high) / 2)
      if lasts[middle] < code then
        low = middle + 1
      else
        high = middle
      end
    end
    return firsts[low] <= code and code <= lasts[low]
  end
end

unicode.is_wide = membership(WIDE)
unicode.is_attached = membership(ATTACHED)

local LEAD_BYTE = { 0, 0xC0, 0xE0, 0xF0 }
local LEAST_CODE = { 0, 0x80, 0x800, 0x10000 }

---The code point at a byte position (nil if the bytes there are not UTF-8), and the position after it.
---@param text string
---@param at integer
---@return integer? code
---@return integer after
function unicode.decode(text, at)
  local lead = text:byte(at)
  if lead < 0x80 then return lead, at + 1 end
  if lead < 0xC2 or lead > 0xF4 then return nil, at + 1 end
  local length = lead < 0xE0 and 2 or lead < 0xF0 and 3 or 4
  local code = lead - LEAD_BYTE[length]
  for i = at + 1, at + length - 1 do
    local byte = text:byte(i)
    if not byte or byte < 0x80 or byte > 0xBF then return nil, at + 1 end
    code = code * 64 + byte - 0x80
  end
  if code < LEAST_CODE[length] or code > 0x10FFFF or (code >= 0xD800 and code <= 0xDFFF) then return nil, at + 1 end
  return code, at + length
end

---@param code integer
---@return string
function unicode.encode(code)
  local length = code < 0x80 and 1 or code < 0x800 and 2 or code < 0x10000 and 3 or 4
  local tail = ""
  for _ = 2, length do
    tail = string.char(0x80 + code % 64) .. tail
    code = math.floor(code / 64)
  end
  return string.char(LEAD_BYTE[length] + code) .. tail
end

return unicode
