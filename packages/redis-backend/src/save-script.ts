/**
 * Saves a record and evicts down to the quota, atomically. The body is written first, so a full
 * Redis refuses the script before it has changed anything.
 *
 * Each element of the order list is "<from> <to> <ref>", where from and to are the running total
 * of body bytes before and after that record. The scope's size is thus the last `to` less the first
 * `from`, and there is no counter that could be lost or drift apart from the list.
 */
export const SAVE_SCRIPT = `
local order, headKey, bodyKey = KEYS[1], KEYS[2], KEYS[3]
local ref, head, body, ttlMs, headPrefix, bodyPrefix = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[7], ARGV[8]
local maxEntries, maxBytes = tonumber(ARGV[5]), tonumber(ARGV[6])

redis.call('SET', bodyKey, body, 'PX', ttlMs)
redis.call('SET', headKey, head, 'PX', ttlMs)

local newest = redis.call('LINDEX', order, -1)
local from = newest and tonumber(string.match(newest, '^%d+ (%d+)')) or 0
local to = from + #body
local count = redis.call('RPUSH', order, string.format('%.0f %.0f %s', from, to, ref))
if redis.call('PTTL', order) < tonumber(ttlMs) then redis.call('PEXPIRE', order, ttlMs) end

local evicted = 0
while count > 1 do
  local oldestFrom, oldest = string.match(redis.call('LINDEX', order, 0), '^(%d+) %d+ (.*)$')
  local isAlive = redis.call('EXISTS', headPrefix .. oldest, bodyPrefix .. oldest) == 2
  if isAlive and count <= maxEntries and to - tonumber(oldestFrom) <= maxBytes then break end
  redis.call('UNLINK', headPrefix .. oldest, bodyPrefix .. oldest)
  redis.call('LPOP', order)
  count = count - 1
  if isAlive then evicted = evicted + 1 end
end
return evicted
`;
