-- The leader's panel. SETUP is written above this line by the build.

local LEADER = "Black"
local mafia = nil -- The leader's choice, or nil for the number that suits the players.

local function say(colour, text)
  broadcastToColor(text, colour, { r = 1, g = 1, b = 1 })
end

-- The translation decides where the blank goes.
local function filled(words, blank, value)
  return (words:gsub("{" .. blank .. "}", { ["{" .. blank .. "}"] = value }))
end

local function seatedPlayers()
  local players = {}
  for _, colour in ipairs(getSeatedPlayers()) do
    if colour ~= LEADER and colour ~= "Grey" then table.insert(players, colour) end
  end
  return players
end

-- One role for each player, shuffled, or nil if there are more roles than players.
local function shuffledRoles(players, gang)
  local roles = {}
  for _ = 1, gang do table.insert(roles, "mafia") end
  for _, extra in ipairs(SETUP.extras) do
    for _ = 1, extra.chosen and extra.copies or 0 do table.insert(roles, extra.key) end
  end
  if #roles > players then return nil end
  while #roles < players do table.insert(roles, "normal") end
  for last = #roles, 2, -1 do
    local other = math.random(last)
    roles[last], roles[other] = roles[other], roles[last]
  end
  return roles
end

local function clearCards()
  for _, thing in ipairs(getObjects()) do
    if thing.type == "Card" or thing.type == "Deck" then destroyObject(thing) end
  end
end

-- A new card appears face down inside the hand, so that nobody sees it travel.
local function give(colour, role)
  local bag = getObjectFromGUID(SETUP.bags[role])
  local hand = Player[colour].getHandTransform()
  spawnObjectData({
    data = bag.getData().ContainedObjects[1],
    position = hand.position,
    rotation = { x = 0, y = hand.rotation.y + 180, z = 180 },
  })
  say(LEADER, colour .. ": " .. bag.getName())
end

local function blindfold(on)
  for _, colour in ipairs(seatedPlayers()) do Player[colour].blindfolded = on end
end

-- Rule 7: everybody sleeps, the mafia too.
function startNight(player)
  if player.color == LEADER then blindfold(true) end
end

function startDay(player)
  if player.color == LEADER then blindfold(false) end
end

-- The list's first line, 0, leaves the number open.
function chooseMafia(player, line)
  if player.color == LEADER then mafia = tonumber(line) > 0 and tonumber(line) or nil end
end

function chooseExtra(player, value, id)
  for _, extra in ipairs(SETUP.extras) do
    if player.color == LEADER and id == "with-" .. extra.key then extra.chosen = value == "True" end
  end
end

function dealRoles(player)
  if player.color ~= LEADER then return end
  local players = seatedPlayers()
  if #players < SETUP.fewest then return say(LEADER, SETUP.words.tooFew) end
  local allowed = SETUP.mafia[tostring(#players)]
  local count = mafia or allowed.suggested
  if count > allowed.most then return say(LEADER, allowed.tooMany) end
  local roles = shuffledRoles(#players, count)
  if not roles then return say(LEADER, SETUP.words.tooManyRoles) end

  blindfold(false)
  clearCards()
  local gang = {}
  for seat, colour in ipairs(players) do
    give(colour, roles[seat])
    if roles[seat] == "mafia" then table.insert(gang, colour) end
  end
  -- Rule 1: the mafia know each other, and everybody knows how many they are.
  local names = filled(SETUP.words.gang, "colours", table.concat(gang, ", "))
  for _, colour in ipairs(gang) do say(colour, names) end
  broadcastToAll(filled(allowed.dealt, "mafia", tostring(count)), { r = 1, g = 1, b = 1 })
end
