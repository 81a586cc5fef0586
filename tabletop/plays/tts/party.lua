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

-- One role for each player, shuffled; or nil, and why they do not fit.
local function shuffledRoles(players, gang)
  local roles, plain = {}, gang
  for _, extra in ipairs(SETUP.extras) do
    for _ = 1, extra.chosen and extra.copies or 0 do
      table.insert(roles, extra.key)
      if SETUP.clubs[extra.key] == "mafia" then plain = plain - 1 end
    end
  end
  if plain < 0 then return nil, SETUP.words.tooFewMafia end
  for _ = 1, plain do table.insert(roles, "mafia") end
  if #roles > players then return nil, SETUP.words.tooManyRoles end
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
  local roles, misfit = shuffledRoles(#players, count)
  if not roles then return say(LEADER, misfit) end

  blindfold(false)
  clearCards()
  local clubs = {}
  for seat, colour in ipairs(players) do
    give(colour, roles[seat])
    local club = SETUP.clubs[roles[seat]]
    if club then
      clubs[club] = clubs[club] or {}
      table.insert(clubs[club], colour)
    end
  end
  -- Rule 1: the mafia know each other, as do the holders of a role that meets.
  for club, members in pairs(clubs) do
    local words = club == "mafia" and SETUP.words.gang or SETUP.words.lodge
    local names = filled(words, "colours", table.concat(members, ", "))
    for _, colour in ipairs(members) do say(colour, names) end
  end
  broadcastToAll(filled(allowed.dealt, "mafia", tostring(count)), { r = 1, g = 1, b = 1 })
end
