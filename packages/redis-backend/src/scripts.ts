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
return redis.call('PEXPIRE', bodyKey, ttlMs, 'GT')
`;

/** Removes a body, unless it has been committed. */
export const DISCARD_SCRIPT = `
local headKey, bodyKey = KEYS[1], KEYS[2]
if redis.call('EXISTS', headKey) == 0 then redis.call('UNLINK', bodyKey) end
`;

/** Lua for reading a scope's order list, whose elements are "<from> <to> <ref>". */
const ORDER_LIST = `
local order, records = KEYS[1], {}
local function recordAt(index)
  if records[index] then return records[index] end
  local element = redis.call('LINDEX', order, string.format('%.0f', index))
  if not element then return nil end
  local from, to, ref = string.match(element, '^(%d+) (%d+) (.*)$')
  records[index] = { from = tonumber(from), to = tonumber(to), ref = ref }
  return records[index]
end
local function oldestRefs(count)
  local refs = {}
  for index = 0, count - 1 do
    local record = recordAt(index)
    if not record then break end
    refs[index + 1] = record.ref
  end
  return refs
end
`;

/** The refs that the next commit is likely to evict. Most evict one record or none. */
export const OLDEST_SCRIPT: string = `${ORDER_LIST}return oldestRefs(4)`;

/**
 * Makes a record of a body that has been written, and evicts down to the quota, atomically. The
 * head is the first write, so a full Redis refuses the script before it has changed anything.
 *
 * Redis lets a script touch only the keys that it is given, so the caller names the older records
 * that may have to go. The script gives the number that it evicted. If it needs records that were
 * not named, it changes nothing and gives the refs to name next time, with some to spare for other
 * saves that come in between.
 *
 * In the order list, from and to are the running total of body bytes before and after a record.
 * The scope's size is thus the last `to` less the first `from`, and there is no counter that could
 * be lost or drift apart from the list. A spared record is taken off the list, and put back at its
 * front with totals that close the gap.
 */
export const COMMIT_SCRIPT: string = `${ORDER_LIST}
local headKey, bodyKey = KEYS[2], KEYS[3]
local ref, head, size, ttlMs = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]
local maxEntries, maxBytes = tonumber(ARGV[5]), tonumber(ARGV[6])
local namedCount, keysOf, isSpared = (#KEYS - 3) / 2, {}, {}
for i = 1, namedCount do keysOf[ARGV[6 + i]] = { KEYS[2 + 2 * i], KEYS[3 + 2 * i] } end
for i = 7 + namedCount, #ARGV do isSpared[ARGV[i]] = true end
local function format(from, to, name) return string.format('%.0f %.0f ', from, to) .. name end

if redis.call('EXISTS', headKey) == 1 then return 0 end
if redis.call('STRLEN', bodyKey) ~= size then return ${BODY_LOST} end

local newest, oldest = recordAt(-1), recordAt(0)
local from = newest and newest.to or 0
local bytes = from + size - (oldest and oldest.from or 0)
local taken, passed, dropped, evicted = 0, {}, {}, 0
local isNamed, wasAlive = true, true
while oldest do
  local keys = keysOf[oldest.ref]
  -- Records expire in order, so the one after an expired record has to be looked at too.
  isNamed = isNamed and (keys ~= nil or wasAlive)
  local isAlive = not keys or redis.call('EXISTS', keys[1], keys[2]) == 2
  -- There is room for one more unless the list has a record at the last place that is allowed.
  local hasRoom = #passed < maxEntries and not recordAt(taken + maxEntries - #passed - 1)
  if isAlive and hasRoom and bytes <= maxBytes then break end
  isNamed = isNamed and keys ~= nil
  if isAlive and isSpared[oldest.ref] then
    table.insert(passed, 1, oldest)
  else
    -- An expired record may have had the ref, and so the keys, of the new one.
    if oldest.ref ~= ref then table.insert(dropped, keys or {}) end
    bytes = bytes - (oldest.to - oldest.from)
    if isAlive then evicted = evicted + 1 end
  end
  taken, wasAlive = taken + 1, isAlive
  oldest = recordAt(taken)
end
if not isNamed then return oldestRefs(2 * taken + 16) end

redis.call('SET', headKey, head, 'PX', ttlMs)
redis.call('PEXPIRE', bodyKey, ttlMs)
redis.call('RPUSH', order, format(from, from + size, ref))
if redis.call('PTTL', order) < tonumber(ttlMs) then redis.call('PEXPIRE', order, ttlMs) end
for _, keys in ipairs(dropped) do redis.call('UNLINK', keys[1], keys[2]) end
if taken > 0 then redis.call('LPOP', order, taken) end

local front = oldest and oldest.from or from
for _, record in ipairs(passed) do
  local start = front - (record.to - record.from)
  redis.call('LPUSH', order, format(start, front, record.ref))
  front = start
end
return evicted
`;

/**
 * Removes a record. The older ones are taken off the order list and put back with totals that close
 * the gap, as spared ones are.
 */
export const DELETE_SCRIPT = `
local order, headKey, bodyKey, ref = KEYS[1], KEYS[2], KEYS[3], ARGV[1]
if redis.call('UNLINK', headKey, bodyKey) == 0 then return 0 end

local ttlMs, older, size = redis.call('PTTL', order), {}, nil
while not size do
  local element = redis.call('LPOP', order)
  if not element then break end
  local from, to, name = string.match(element, '^(%d+) (%d+) (.*)$')
  if name == ref then size = to - from else older[#older + 1] = { from, to, name } end
end
for index = #older, 1, -1 do
  local from, to, name = unpack(older[index])
  redis.call('LPUSH', order, string.format('%.0f %.0f ', from + (size or 0), to + (size or 0)) .. name)
end
if ttlMs > 0 then redis.call('PEXPIRE', order, string.format('%.0f', ttlMs)) end
return 1
`;
