-- Every read and change of the feedback, each safe to run twice. ARGV is the format, an
-- operation's name and its arguments. Returns nothing if the data is in another format.
local totals, visitors, ratings, comments, threads, replies, reports, receipt = unpack(KEYS)
local format = ARGV[1]
if (redis.call('HGET', totals, 'format') or format) ~= format then return false end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local RECEIPT_SECONDS = 600
local operations = {}

local function count(field, step)
  redis.call('HSETNX', totals, 'format', format)
  return redis.call('HINCRBY', totals, field, step)
end

local function keep_newest(key, most)
  redis.call('ZREMRANGEBYRANK', key, 0, -most - 1)
end

function operations.summary()
  local fields = {'views', 'stars:1', 'stars:2', 'stars:3', 'stars:4', 'stars:5'}
  return {redis.call('HLEN', comments), unpack(redis.call('HMGET', totals, unpack(fields)))}
end

function operations.view(browser, visit_ms, most)
  redis.call('ZREMRANGEBYSCORE', visitors, '-inf', now - visit_ms)
  if redis.call('ZADD', visitors, now, browser) == 1 then count('views', 1) end
  keep_newest(visitors, most)
  return operations.summary()
end

-- A rating's score is its time followed by one digit, the stars.
function operations.rate(browser, stars, most)
  local earlier = redis.call('ZSCORE', ratings, browser)
  if earlier then count('stars:' .. earlier % 10, -1) end
  count('stars:' .. stars, 1)
  redis.call('ZADD', ratings, now .. stars, browser)
  while redis.call('ZCARD', ratings) > tonumber(most) do
    count('stars:' .. redis.call('ZPOPMIN', ratings)[2] % 10, -1)
  end
  return operations.summary()
end

-- Adds the next id and the time to a JSON object. The receipt lets a repeated request find that id.
local function stamped(fields)
  local id = count('last_id', 1)
  redis.call('SET', receipt, id, 'EX', RECEIPT_SECONDS)
  return id, '{"id":' .. id .. ',"at":' .. now .. ',' .. string.sub(fields, 2)
end

local function remove_comment(id)
  local ids = redis.call('ZRANGEBYSCORE', replies, id, id)
  redis.call('ZREM', replies, id, unpack(ids))
  redis.call('ZREM', threads, id)
  return redis.call('HDEL', comments, id, unpack(ids))
end

function operations.comment(fields, parent, most_replies, most)
  local repeated = redis.call('HGET', comments, redis.call('GET', receipt) or '')
  if repeated then return repeated end
  if parent ~= '' then
    if not redis.call('ZSCORE', threads, parent) then return 'comment_gone' end
    if redis.call('ZCOUNT', replies, parent, parent) >= tonumber(most_replies) then
      return 'thread_full'
    end
  end
  local id, entry = stamped(fields)
  redis.call('HSET', comments, id, entry)
  if parent == '' then redis.call('ZADD', threads, id, id) else redis.call('ZADD', replies, parent, id) end
  for _, oldest in ipairs(redis.call('ZRANGE', threads, 0, 1)) do
    local over = redis.call('HLEN', comments) > tonumber(most)
    if over and oldest ~= parent then remove_comment(oldest) end
  end
  return entry
end

function operations.page(before, size)
  local ids = redis.call('ZREVRANGEBYSCORE', threads, '(' .. before, 0, 'LIMIT', 0, size + 1)
  local page = {}
  for index = 1, math.min(#ids, size) do
    local id = ids[index]
    page[index] = redis.call('HMGET', comments, id, unpack(redis.call('ZRANGEBYSCORE', replies, id, id)))
  end
  return {page, #ids > #page and ids[#page]}
end

function operations.report(fields, most)
  local repeated = redis.call('GET', receipt)
  if repeated then return repeated end
  local id, entry = stamped(fields)
  redis.call('ZADD', reports, id, entry)
  keep_newest(reports, most)
  return id
end

function operations.scan(name, cursor, size)
  return redis.call('ZSCAN', ({ratings = ratings, reports = reports})[name], cursor, 'COUNT', size)
end

function operations.delete(id)
  local removed = remove_comment(id) + redis.call('ZREMRANGEBYSCORE', reports, id, id)
  redis.call('SET', receipt, removed, 'EX', RECEIPT_SECONDS, 'NX')
  return redis.call('GET', receipt)
end

return operations[ARGV[2]](unpack(ARGV, 3))
