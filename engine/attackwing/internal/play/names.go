package play

import (
	"slices"
	"sync"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// findShip resolves a ship by its alias, its card, or its player if that leaves no doubt.
func (m *Match) findShip(words phrase.Words) (*ship, error) {
	var room [4]shipID
	found, fit := m.shipNames.Best(room[:0], words)
	if fit == phrase.Exact && len(found) == 1 {
		return m.ship(found[0]), nil
	}
	words = words.WithoutThe()
	for s := range m.allShips() {
		switch byCard := m.card(s.card).name.Fit(words); {
		case byCard > fit:
			found, fit = append(found[:0], s.id), byCard
		case byCard == fit && fit != phrase.NoFit && !slices.Contains(found, s.id):
			found = append(found, s.id)
		}
	}
	if len(found) != 1 {
		if s := m.onlyShipOf(words); s != nil {
			return s, nil
		}
	}
	if len(found) != 1 {
		return nil, m.shipNames.Failure("ship", words, slices.Clone(found))
	}
	return m.ship(found[0]), nil
}

func (m *Match) onlyShipOf(player phrase.Words) *ship {
	seat, fit := m.bestSeat(player)
	if fit != phrase.Exact || seat < 0 || len(m.roster.Fleets[seat].Ships) != 1 {
		return nil
	}
	for s := range m.allShips() {
		if s.seat == seat {
			return s
		}
	}
	return nil
}

// bestSeat finds a player by name or side. The seat is -1 if none fits, or several do.
func (m *Match) bestSeat(words phrase.Words) (int, phrase.Fit) {
	found, fit := m.seatNames().Best(nil, withoutPlayer(words))
	if len(found) != 1 {
		return -1, fit
	}
	return found[0], fit
}

func withoutPlayer(words phrase.Words) phrase.Words {
	if bare, ok := words.CutSuffix("player"); ok && len(bare.WithoutThe()) > 0 && !bare.Is("the") {
		return bare
	}
	return words
}

func (m *Match) seatNames() *phrase.Names[int] {
	var names phrase.Names[int]
	for seat := range m.roster.Fleets {
		f := &m.roster.Fleets[seat]
		names.Add(phrase.NewName(f.Player), seat)
		if f.Side != cards.NoFaction {
			names.Add(phrase.NewName(f.Side.String()), seat)
		}
	}
	return &names
}

func (m *Match) findSeat(words phrase.Words) (int, error) {
	names := m.seatNames()
	if seat, err := names.Find("player", words); err == nil {
		return seat, nil
	}
	seat, err := names.Find("player", withoutPlayer(words))
	if err != nil {
		if s, shipErr := m.findShip(words); shipErr == nil {
			return s.seat, nil
		}
	}
	return seat, err
}

// scope says whose card a name most likely means.
type scope struct {
	ship *ship
	// others prefers every ship but that one, and only admits no other.
	others, only bool
}

// rank orders the cards that a name fits equally well. It is 0 for one that the name cannot mean.
func (sc scope) rank(c *card) int {
	mine := sc.ship != nil && c.on == sc.ship.id
	switch {
	case c.borrowed && (c.place == nowhere || !mine || sc.others):
		return 0
	case sc.ship != nil && mine != sc.others:
		return 3
	case sc.only && c.home == sc.ship.id:
		return 2
	case sc.only:
		return 0
	}
	return 1
}

var (
	keyCaptain, keyAbility, keyShipAbility = phrase.KeyOf("captain"), phrase.KeyOf("ability"), phrase.KeyOf("ship ability")

	pronouns = phrase.NewVocabulary[bool]("pronoun").Add(true, "its", "his", "her", "their")
)

// findCard resolves a card among those of the game. In an event it may also be a built-in card that no fleet holds,
// since using one is a fault and not a misprint.
func (m *Match) findCard(words phrase.Words, in scope, e *sentence) (cardID, error) {
	if owner, thing, ok := words.CutOwner(); ok {
		if s, err := m.findShip(owner); err == nil {
			words, in = thing, scope{ship: s, only: true}
		}
	} else if len(words) > 1 && pronouns.Has(words[:1]) {
		words = words[1:]
	}
	words = words.WithoutThe()
	found, tied := m.bestCard(words, in)
	switch {
	case found != 0 && !tied:
		return found, nil
	case tied:
		return 0, phrase.Ambiguous("card", words.String(), m.candidates(words, in, m.card(found)))
	}
	if id := roleCard(words, in); id != 0 {
		return id, nil
	}
	if m.mode == engine.Event {
		if strangers, _ := builtInNames().Best(nil, words); len(strangers) > 0 && sameName(strangers) {
			e.strange = true
			return firstStranger + cardID(strangers[0]), nil
		}
	}
	return 0, phrase.Unknown("card", words.String(), m.cardNames())
}

// roleCard is "its captain" or "its ability".
func roleCard(words phrase.Words, in scope) cardID {
	switch key := words.Key(); {
	case in.ship == nil || in.others:
	case key == keyCaptain:
		return in.ship.captain
	case key == keyAbility || key == keyShipAbility:
		return in.ship.card
	}
	return 0
}

func cardScore(c *card, words phrase.Words, in scope) int {
	fit := c.name.Fit(words)
	if fit == phrase.NoFit {
		return 0
	}
	if rank := in.rank(c); rank > 0 {
		return rank*int(phrase.Exact+1) + int(fit)
	}
	return 0
}

// bestCard finds the card that fits best. Copies on one ship are not a tie: the rules pick among them.
func (m *Match) bestCard(words phrase.Words, in scope) (found cardID, tied bool) {
	best := 0
	for i := 1; i < len(m.cards); i++ {
		c := &m.cards[i]
		switch score := cardScore(c, words, in); {
		case score > best:
			best, found, tied = score, c.id, false
		case score == best && best > 0:
			first := m.card(found)
			tied = tied || c.on != first.on || c.Name != first.Name
		}
	}
	return found, tied
}

func (m *Match) candidates(words phrase.Words, in scope, like *card) (names []string) {
	for i := range m.cards {
		c := &m.cards[i]
		if name := m.fullName(c); cardScore(c, words, in) == cardScore(like, words, in) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (m *Match) cardNames() (names []string) {
	for i := 1; i < len(m.cards); i++ {
		names = append(names, m.cards[i].Name)
	}
	return names
}

func (m *Match) fullName(c *card) string {
	if c.on == 0 {
		return c.Name
	}
	return m.ship(c.on).name + "'s " + c.Name
}

// cardText is the shortest standard name that resolves to the card, or to its copy on the same ship.
func (m *Match) cardText(id cardID, in scope) string {
	if id >= firstStranger {
		return cards.BuiltIn()[id-firstStranger].Name
	}
	c := m.card(id)
	if found, tied := m.bestCard(phrase.Split(c.Name).WithoutThe(), in); !tied && m.card(found).on == c.on {
		return c.Name
	}
	return m.fullName(c)
}

// firstStranger and the ids after it stand, in a sentence, for the built-in cards.
const firstStranger cardID = 1 << 15

var builtInNames = sync.OnceValue(func() *phrase.Names[int] {
	var names phrase.Names[int]
	for i, c := range cards.BuiltIn() {
		names.Add(phrase.NewName(c.Name), i)
	}
	return &names
})

func sameName(builtIn []int) bool {
	all := cards.BuiltIn()
	return !slices.ContainsFunc(builtIn, func(i int) bool { return all[i].Name != all[builtIn[0]].Name })
}

// admitStrangers brings the cards that a sentence names and no fleet holds into the game, belonging to nobody.
func (m *Match) admitStrangers(e *sentence) {
	if !e.strange {
		return
	}
	e.card = m.admit(e.card)
	for _, list := range [...]*cardList{&e.objects, &e.more} {
		for i, id := range list.all() {
			list.ids[i] = m.admit(id)
		}
	}
}

func (m *Match) admit(id cardID) cardID {
	if id < firstStranger {
		return id
	}
	printed := cards.BuiltIn()[id-firstStranger]
	for i := range m.cards {
		if c := &m.cards[i]; c.Card == printed && c.on == 0 && !c.borrowed {
			return c.id
		}
	}
	name := phrase.NewName(printed.Name)
	return m.addCard(card{Card: printed, name: &name})
}
