-- The nodes' time, and how far that is ahead of Redis's own clock. See lease.lua.
local time, lead = redis.call('TIME'), tonumber(redis.call('HGET', KEYS[1], 'clock_lead') or 0)
return {time[1] * 1000 + math.floor(time[2] / 1000) + lead, lead}
