-- The bytes in use and the limit, of the server that holds a key. No limit is 0.
local info = redis.call('INFO', 'memory')
return {string.match(info, 'used_memory:(%d+)'), string.match(info, 'maxmemory:(%d+)') or '0'}
