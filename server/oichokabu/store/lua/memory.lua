-- For each key, the bytes in use and the limit of the server that holds it. No limit is 0.
local info = redis.call('INFO', 'memory')
local used, limit = string.match(info, 'used_memory:(%d+)'), string.match(info, 'maxmemory:(%d+)')
local answers = {}
for index = 1, #KEYS do answers[index] = {tonumber(used), tonumber(limit or 0)} end
return answers
