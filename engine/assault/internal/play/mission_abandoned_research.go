package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

const abandonedResearch, experimentalWeapon = "Abandoned Research", "experimental weapon"

var (
	weaponSetup = prohibition("ia.abandoned-research.setup", droidsPack+abandonedResearch,
		"At set-up the players take turns, the holder of initiative first, to put a weapon on an empty B space: 8 in all, and at most 2 of a colour.")
	weaponRetrieval = prohibition("ia.abandoned-research.retrieve", droidsPack+abandonedResearch,
		"A figure may interact to retrieve a weapon, and carries one at most.")
	weaponDie = effect("ia.abandoned-research.die", droidsPack+abandonedResearch,
		"A figure that carries a weapon adds a die of its colour to an attack that it declares, once in an activation.")
	consoleScoring = effect("ia.abandoned-research.consoles", droidsPack+abandonedResearch,
		"At the end of each round, a player scores 2 victory points for each console that they control.")
)

var weaponDice = [...]cards.Die{Red: cards.Red, Blue: cards.Blue, Green: cards.Green, Yellow: cards.Yellow}

var placesWeapon = new(verb)

func init() {
	const consolePoints = 2
	// All eight spaces get a weapon, so the tokens stand there from the start, and set-up only gives them their colours.
	addSkirmishMission(abandonedResearch, grid.TarkinInitiativeLabs, script{on: hooks{
		setupStarts:    func(m *Match, _ ID) { m.offer(max(m.Skirmish.Initiative, seats[0]), arming{}) },
		attackDeclared: (*Match).addWeaponDie,
		attackRolled:   (*Match).readWeaponDie,
		roundEnds:      func(m *Match, _ ID) { m.scoreControl(consoleScoring, consolePoints, consoles...) },
	}}, append(slices.Clone(consoles), marking{experimentalWeapon, "B weapon spaces"})...)

	addLoad(load{title: experimentalWeapon, retrieve: (*Match).retrieveWeapon}, "weapon")
	placesWeapon.define(verb{vet: inMission(abandonedResearch), setsUp: true, do: (*Match).placeWeapon}, wording{
		"{player} (places|puts) (a|the|) {colour} (experimental|) weapon (at|on) {space}",
		"Sets up Abandoned Research. A weapon whose colour is never given shows it when its die is rolled", "Home places a red weapon at H3",
	})
}

// arming is the placing of the weapons.
type arming struct{}

func (arming) wants(_ *Match, s *sentence) bool { return s.verb == placesWeapon }

func (arming) take(m *Match, s *sentence) bool {
	m.placeWeapon(s)
	return m.weaponsOf(FaceDown) > 0
}

func (arming) describe(*Match) string {
	return "place the experimental weapons, in turn with the opponent"
}

func (arming) propose(m *Match, try func(*verb, sentence)) {
	for _, token := range m.family(experimentalWeapon) {
		for colour := Red; colour <= Yellow; colour++ {
			for _, seat := range seats {
				try(placesWeapon, sentence{Seat: seat, Colour: colour, To: m.Pieces[token].At})
			}
		}
	}
}

func (m *Match) weaponsOf(colour Colour) (n int) {
	for _, token := range m.family(experimentalWeapon) {
		if m.Pieces[token].Colour == colour {
			n++
		}
	}
	return n
}

func (m *Match) placeWeapon(s *sentence) {
	const perColour = 2
	k, tokens, name := &m.Skirmish, m.family(experimentalWeapon), m.player(s.Seat)
	at := slices.IndexFunc(tokens, func(token ID) bool { return m.Pieces[token].At == s.To })
	if k.Initiative == Nobody && m.Phase == Setup {
		k.Initiative = s.Seat
	}
	turn := k.Initiative
	if k.lastPlacer != Nobody {
		turn = k.lastPlacer.Opponent()
	}
	switch {
	case m.ref.Forbids(weaponSetup, m.Phase != Setup):
		m.illegal(weaponSetup, "%s placed a weapon after set-up", name)
	case m.ref.Forbids(weaponSetup, at < 0):
		m.illegal(weaponSetup, "%s placed a weapon at %s, which is not a B space", name, s.To)
	case at >= 0 && m.ref.Forbids(weaponSetup, m.Pieces[tokens[at]].Colour != FaceDown):
		m.illegal(weaponSetup, "%s placed a weapon at %s, which already has one", name, s.To)
	case m.ref.Forbids(weaponSetup, m.weaponsOf(s.Colour) >= perColour):
		m.illegal(weaponSetup, "%s placed another %s weapon, but there are only %d of each colour", name, s.Colour, perColour)
	case m.ref.Forbids(weaponSetup, s.Seat != turn):
		m.illegal(weaponSetup, "%s placed a weapon out of turn: the players alternate, starting with the holder of initiative", name)
	}
	if k.lastPlacer = s.Seat; at >= 0 {
		m.Pieces[tokens[at]].Colour = s.Colour
	}
}

func (m *Match) retrieveWeapon(s *sentence, token ID) {
	weapon := &m.Pieces[token]
	if m.ref.Forbids(weaponRetrieval, !m.fitsLoad(s, token)) {
		m.illegal(weaponRetrieval, "%s retrieved a %s weapon, but %s is %s", m.name(s.Who), s.Colour, weapon.Name, weapon.Colour)
	}
	if m.interact(s.Who, token) {
		m.pickUp(weaponRetrieval, s.Who, token)
	}
	if m.ref.Accused() {
		m.ref.Illegal(weaponRetrieval, "")
	}
	if s.Colour != FaceDown {
		weapon.Colour = s.Colour
	}
	m.afterAction(s.Who)
}

func (m *Match) addWeaponDie(id ID) {
	k, token := &m.Skirmish, m.Pieces[id].Carrying
	k.unseenWeapon = 0
	if token == 0 || m.Activation.Who == 0 || k.armed == id {
		return
	}
	k.armed = id
	colour := m.Pieces[token].Colour
	if !m.alters(weaponDie, attackPool, "+1 die for the experimental weapon") {
		return
	}
	if colour == FaceDown {
		k.unseenWeapon, colour = token, Red
	}
	m.Attack.Extra[weaponDice[colour]]++
}

// readWeaponDie lets the roll show the colour of a weapon that the log has not given. Until then red stands for it.
func (m *Match) readWeaponDie(ID) {
	a, token := &m.Attack, m.Skirmish.unseenWeapon
	if token == 0 {
		return
	}
	m.Skirmish.unseenWeapon = 0
	a.Extra[cards.Red]--
	rolled, known := a.Rolled.pool(), merged(a.Dice, a.Extra)
	var spare []Colour
	for colour := Red; colour <= Yellow; colour++ {
		if rolled[weaponDice[colour]] > known[weaponDice[colour]] {
			spare = append(spare, colour)
		}
	}
	choosable := func(c Colour) bool { return a.oneOf[weaponDice[c]] > 0 }
	switch {
	case len(spare) == 0:
		a.Extra[cards.Red]++
	case len(spare) == 2 && choosable(spare[0]) && choosable(spare[1]):
		m.unverified(weaponDie, "The log does not say whether the %s or the %s die is the weapon's", spare[0], spare[1])
		a.Extra, a.oneOf = a.Extra.With(weaponDice[spare[0]]).With(weaponDice[spare[1]]), cards.Pool{}
	default:
		// Where the attacker has a choice of die, the weapon's is the one that it could not have chosen.
		colour := spare[max(slices.IndexFunc(spare, func(c Colour) bool { return !choosable(c) }), 0)]
		a.Extra[weaponDice[colour]]++
		m.Pieces[token].Colour = colour
		m.ref.Trust()
	}
}
