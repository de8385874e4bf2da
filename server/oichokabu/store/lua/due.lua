-- Lists the rooms that are due in each timer index. A damaged index must not hide the others.
local by, limit = ARGV[1], ARGV[2]
local due = {}
for _, timers in ipairs(KEYS) do
  local codes = redis.pcall('ZRANGEBYSCORE', timers, '-inf', by, 'LIMIT', 0, limit)
  if codes.err and not string.find(codes.err, 'WRONGTYPE') then return codes end
  for _, code in ipairs(codes) do due[#due + 1] = code end
end
return due
