// Clients send a command again when its connection breaks, so each script is safe to run twice.
// `docs/redis.md` lists the commands that they call, for an ACL.

/** A failover or Redis's own eviction can take the earlier pieces of a body away. */
const BODY_LOST = `redis.error_reply('ERR Redis lost a part of the result while it was being saved.')`;

/** Adds the piece that begins at an offset to a body. */
export const APPEND_SCRIPT: string = `
local bodyKey, offset, piece, ttlMs = KEYS[1], tonumber(ARGV[1]), ARGV[2], ARGV[3]
local length = redis.call('STRLEN', bodyKey)
if length < offset then return ${BODY_LOST} end
if length == offset then redis.call('APPEND', bodyKey, piece) end
return redis.call('PEXPIRE', bodyKey, ttlMs)
`;

/** Removes a body, unless it has been committed. */
export const DISCARD_SCRIPT = `
local headKey, bodyKey = KEYS[1], KEYS[2]
if redis.call('EXISTS', headKey) == 0 then redis.call('UNLINK', bodyKey) end
`;

/**
 * Makes a record of a body that has been written, and evicts down to the quota, atomically. The
 * head is the first write, so a full Redis refuses the script before it has changed anything.
 *
 * Each element of the order list is "<from> <to> <ref>", where from and to are the running total
 * of body bytes before and after that record. The scope's size is thus the last `to` less the first
 * `from`, and there is no counter that could be lost or drift apart from the list. A spared record
 * is taken off the list, and put back at its front with totals that close the gap.
 *
 * Other records' keys are derived from the new one's, which carry any prefix that the client added.
 */
export const COMMIT_SCRIPT: string = `
local order, headKey, bodyKey = KEYS[1], KEYS[2], KEYS[3]
local ref, head, size, ttlMs = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]
local maxEntries, maxBytes = tonumber(ARGV[5]), tonumber(ARGV[6])
local isSpared = {}
for i = 7, #ARGV do isSpared[ARGV[i]] = true end
local headPrefix, bodyPrefix = headKey:sub(1, -#ref - 1), bodyKey:sub(1, -#ref - 1)

local function format(from, to, name) return string.format('%.0f %.0f ', from, to) .. name end
local function parse(element)
  local from, to, name = string.match(element, '^(%d+) (%d+) (.*)$')
  return { from = tonumber(from), to = tonumber(to), ref = name }
end

if redis.call('EXISTS', headKey) == 1 then return 0 end
if redis.call('STRLEN', bodyKey) ~= size then return ${BODY_LOST} end
redis.call('SET', headKey, head, 'PX', ttlMs)
redis.call('PEXPIRE', bodyKey, ttlMs)

local newest = redis.call('LINDEX', order, -1)
local to = (newest and parse(newest).to or 0) + size
local count = redis.call('RPUSH', order, format(to - size, to, ref))
if redis.call('PTTL', order) < tonumber(ttlMs) then redis.call('PEXPIRE', order, ttlMs) end

local evicted, passed, passedBytes = 0, {}, 0
local oldest = parse(redis.call('LINDEX', order, 0))
while count - #passed > 1 do
  local oldHead, oldBody = headPrefix .. oldest.ref, bodyPrefix .. oldest.ref
  local isAlive = redis.call('EXISTS', oldHead, oldBody) == 2
  if isAlive and count <= maxEntries and to - oldest.from + passedBytes <= maxBytes then break end
  if isAlive and isSpared[oldest.ref] then
    table.insert(passed, 1, oldest)
    passedBytes = passedBytes + oldest.to - oldest.from
  else
    redis.call('UNLINK', oldHead, oldBody)
    count = count - 1
    if isAlive then evicted = evicted + 1 end
  end
  redis.call('LPOP', order)
  oldest = parse(redis.call('LINDEX', order, 0))
end

local front = oldest.from
for _, record in ipairs(passed) do
  local from = front - (record.to - record.from)
  redis.call('LPUSH', order, format(from, front, record.ref))
  front = from
end
return evicted
`;
