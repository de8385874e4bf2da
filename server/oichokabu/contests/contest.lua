-- Makes every change to a contest except to a score, which commit.lua writes. Each operation is
-- safe to run twice. `#rows` counts the changes to who is in the ranking, and `#scores` counts the
-- changes to their scores.
local contest, ranking = KEYS[1], KEYS[2]
local operations = {}

local function expire_in(lifetime)
  redis.call('PEXPIRE', contest, lifetime)
  redis.call('PEXPIRE', ranking, lifetime)
end

function operations.create(format, facts, lifetime)
  if redis.call('EXISTS', contest) == 1 then
    return redis.call('HGET', contest, 'facts') == facts and 'done' or 'taken'
  end
  redis.call('HSET', contest, 'format', format, 'facts', facts)
  redis.call('HSET', ranking, '#rows', 0, '#scores', 0)
  expire_in(lifetime)
  return 'done'
end

-- The last arguments are the name's appearances, by which look-alike names are matched. If one is
-- taken, the answer is a number to add to the name for the next try.
function operations.enter(entry, name, score, most, lifetime, ...)
  if redis.call('HEXISTS', ranking, entry) == 1 then return 'done' end
  if redis.call('HEXISTS', ranking, '#closed') == 1 then return 'closed' end
  if tonumber(redis.call('HGET', contest, 'entries') or 0) >= tonumber(most) then return 'full' end
  for _, appearance in ipairs({...}) do
    if redis.call('HEXISTS', contest, 'name:' .. appearance) == 1 then
      return redis.call('HINCRBY', contest, 'name:' .. appearance, 1)
    end
  end
  local number = redis.call('HINCRBY', contest, 'entries', 1)
  for _, appearance in ipairs({...}) do redis.call('HSET', contest, 'name:' .. appearance, 1) end
  redis.call('HSET', ranking, entry, table.concat({score, 0, number, name}, ':'))
  redis.call('HINCRBY', ranking, '#rows', 1)
  expire_in(lifetime)
  return 'done'
end

function operations.undo_entry(entry, ...)
  if redis.call('HDEL', ranking, entry) == 0 then return 'done' end
  for _, appearance in ipairs({...}) do redis.call('HDEL', contest, 'name:' .. appearance) end
  redis.call('HINCRBY', contest, 'entries', -1)
  redis.call('HINCRBY', ranking, '#rows', 1)
  return 'done'
end

function operations.note_table(entry, code)
  redis.call('HSET', contest, 'table:' .. entry, code)
  return 'done'
end

function operations.drop(entry)
  if redis.call('HDEL', ranking, entry) == 1 then
    redis.call('HINCRBY', ranking, '#rows', 1)
    return 'done'
  end
  return redis.call('HEXISTS', contest, 'table:' .. entry) == 1 and 'done' or 'unknown'
end

function operations.close()
  redis.call('HSET', ranking, '#closed', 1)
  redis.call('HINCRBY', ranking, '#rows', 1)
  return 'done'
end

if ARGV[1] ~= 'create' and redis.call('EXISTS', contest) == 0 then return 'missing' end
return operations[ARGV[1]](unpack(ARGV, 2))
