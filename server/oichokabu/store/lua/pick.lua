-- Stores viewers' picks, each only while its room is still taking that round's. Answers each with
-- the viewer's number, 'late' or 'full'.
local call = redis.call

local function pick(room, crowd, last_crowd, viewer, picking, round, hand, nonce)
  local entry = redis.pcall('HGET', crowd, viewer)
  if type(entry) == 'table' then return entry end
  local number, last_nonce, picks = string.match(entry or '', '^(%d+):(%x+):(.*)')
  -- A pick whose reply was lost comes again, perhaps after the last bet.
  if last_nonce == nonce then return tonumber(number) end
  if redis.pcall('HGET', room, 'picking') ~= picking then return 'late' end

  if not number then
    if call('HLEN', crowd) >= $MAX_FIELDS then return 'full' end
    -- Numbers go on from the match before, so that those who stay keep their names.
    local before = call('HMGET', last_crowd, viewer, '#numbers')
    if call('HSETNX', crowd, '#numbers', before[2] or 0) == 1 then
      call('PEXPIRE', crowd, call('PTTL', room))
    end
    number = string.match(before[1] or '', '^%d+') or call('HINCRBY', crowd, '#numbers', 1)
    picks = ''
  end
  picks = picks .. string.rep('-', round - #picks)
  local earlier = string.sub(picks, -1)
  call('HSET', crowd, viewer, number .. ':' .. nonce .. ':' .. string.sub(picks, 1, -2) .. hand)
  if earlier ~= '-' then call('HINCRBY', crowd, '#' .. round .. earlier, -1) end
  call('HINCRBY', crowd, '#' .. round .. hand, 1)
  return tonumber(number)
end

local answers = {}
for index = 1, #KEYS / 3 do
  answers[index] = pick(KEYS[3 * index - 2], KEYS[3 * index - 1], KEYS[3 * index],
    unpack(ARGV, 5 * index - 4, 5 * index))
end
return answers
