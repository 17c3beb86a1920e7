package play

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

// sentence is a line of the log with its names resolved. Each verb uses the few fields that its wordings fill.
type sentence struct {
	verb *verb

	Who, Target ID
	// Others is the targets after the first.
	Others [maxTargets - 1]ID
	Seat   Seat
	Phase  Phase
	// Not negates a fact. Interrupts marks a move or an attack made out of turn.
	Not, Interrupts bool
	// N is a number, if HasN says that one was written.
	HasN bool
	N    int

	// From and To are spaces or bases. Places is a path's waypoints, or where a group deploys.
	From, To grid.Area
	Places   route
	// Cost is what a proposed move would take. No wording has it.
	Cost int

	Dice, Into Roll
	// Die is a colour alone, if HasDie says that one was written.
	HasDie    bool
	Die       cards.Die
	Colour    Colour
	Condition cards.Condition
	Attribute cards.Attribute
	Surges    surgeList

	Ability cards.Ability
	// Text is the name of an ability that we do not model, as written, or a list of villains.
	Text   string
	Weapon *cards.Item
	Card   *cards.Deployment
	// Reach marks the choice of that keyword.
	Reach bool
	// implied marks an attack that a "uses" line implies, and which the next line may yet spell out.
	implied bool

	skirmishWords
}

// maxTargets is the most that one sentence can name.
const maxTargets = 3

// route is a short list of places, held by value.
type route struct {
	count  uint8
	places [maxPlaces]grid.Area
}

// maxPlaces is the most spaces that one sentence can list, and the most of a path that is remembered.
const maxPlaces = 32

func (r *route) list() []grid.Area { return r.places[:r.count] }

func (r *route) add(at grid.Area) {
	r.count = min(r.count+1, maxPlaces)
	r.places[r.count-1] = at
}

// wordSlot makes a slot for one of a closed set of words.
func wordSlot[T comparable](name string, words *phrase.Vocabulary[T], field func(*sentence) *T) slot {
	return slot{
		Name: name, MaxWords: 2, Fits: words.Has,
		Read: func(_ *Match, w phrase.Words, s *sentence) (err error) {
			*field(s), err = words.Read(w)
			return err
		},
		Write: func(_ *Match, s *sentence) (string, bool) { return words.Text(*field(s)), words.Text(*field(s)) != "" },
	}
}

func pieceSlot(name, label string, field func(*sentence) *ID) slot {
	return slot{
		Name: name, Label: label,
		Read: func(m *Match, w phrase.Words, s *sentence) (err error) {
			*field(s), err = m.findPiece(w)
			return err
		},
		Write: func(m *Match, s *sentence) (string, bool) { return m.name(*field(s)), *field(s) != 0 },
	}
}

// kindSlot is pieceSlot for a piece that must be of the right sort.
func kindSlot(name, sort string, field func(*sentence) *ID, is func(*Piece) bool) slot {
	s := pieceSlot(name, "", field)
	s.Read = func(m *Match, w phrase.Words, s *sentence) (err error) {
		if *field(s), err = m.findPiece(w); err == nil && !is(&m.Pieces[*field(s)]) {
			return fmt.Errorf("%s is not %s", m.name(*field(s)), sort)
		}
		return err
	}
	return s
}

func areaSlot(name string, field func(*sentence) *grid.Area) slot {
	return slot{
		Name: name, Label: "SPACE", MaxWords: 2, Fits: looksLikeSpaces,
		Read: func(m *Match, w phrase.Words, s *sentence) (err error) {
			*field(s), err = m.readArea(w)
			return err
		},
		Write: func(_ *Match, s *sentence) (string, bool) { return field(s).String(), !field(s).Empty() },
	}
}

var colours = phrase.NewVocabulary[Colour]("colour").Add(Red, "red").Add(Blue, "blue", "Force-sensitive").
	Add(Green, "green").Add(Yellow, "yellow")

func (c Colour) String() string { return colours.Text(c) }

func whoField(s *sentence) *ID    { return &s.Who }
func targetField(s *sentence) *ID { return &s.Target }

func init() {
	addSlots(
		pieceSlot("piece", "PIECE", whoField),
		pieceSlot("target", "", targetField),
		kindSlot("figure", "a player's figure", whoField, func(p *Piece) bool { return p.Seat != Nobody }),
		kindSlot("mover", "a figure", whoField, (*Piece).IsFigure),
		kindSlot("door", "a door", targetField, func(p *Piece) bool { return p.Kind == Door }),
		areaSlot("space", func(s *sentence) *grid.Area { return &s.To }),
		areaSlot("from", func(s *sentence) *grid.Area { return &s.From }),
		slot{Name: "spaces", Fits: looksLikeSpaces, Read: readPlaces, Write: writePlaces},
		slot{
			Name: "player",
			Read: func(m *Match, w phrase.Words, s *sentence) (err error) {
				s.Seat, err = m.players.Find("player", w)
				return err
			},
			Write: func(m *Match, s *sentence) (string, bool) { return m.player(s.Seat), s.Seat != Nobody },
		},
		slot{
			Name: "n", MaxWords: 1, Fits: phrase.Numeric,
			Read: func(_ *Match, w phrase.Words, s *sentence) error {
				s.N, s.HasN = w.Number()
				return nil
			},
			Write: func(_ *Match, s *sentence) (string, bool) { return strconv.Itoa(s.N), s.HasN },
		},
		slot{
			Name: "card",
			Read: func(m *Match, w phrase.Words, s *sentence) (err error) {
				s.Card, err = m.findCard(w, s)
				return err
			},
			Write: writeCard,
		},
		wordSlot("colour", colours, func(s *sentence) *Colour { return &s.Colour }),
		mark("not", func(s *sentence) *bool { return &s.Not }),
		mark("interrupts", func(s *sentence) *bool { return &s.Interrupts }),
	)
}

func parseSpace(word phrase.Word) (grid.Space, bool) {
	return grid.ParseSpace(strings.TrimSuffix(word.Text, "-"))
}

func looksLikeSpaces(words phrase.Words) bool {
	_, first := parseSpace(words[0])
	_, last := parseSpace(words[len(words)-1])
	return first && last
}

// readArea reads a space, or the two opposite corners of a large base.
func (m *Match) readArea(words phrase.Words) (grid.Area, error) {
	if m.mapless {
		return grid.Area{}, errors.New("the game has no map: give the header a mission or a map")
	}
	var corners [2]grid.Space
	for i, word := range words {
		space, ok := parseSpace(word)
		if !ok {
			return grid.Area{}, fmt.Errorf("%s is not a space: write a column and a row, such as K2", phrase.Quote(word.Text))
		}
		if !m.Map.Has(space) {
			return grid.Area{}, fmt.Errorf("%s is not on the map %s", space, phrase.Quote(m.Map.Name))
		}
		corners[i] = space
	}
	return grid.Span(corners[0], corners[len(words)-1]), nil
}

var keyAnd, keyThen = phrase.KeyOf("and"), phrase.KeyOf("then")

func readPlaces(m *Match, words phrase.Words, s *sentence) error {
	for len(words) > 0 {
		size := 1
		if key := words[0].Key; key == phrase.Comma || key == keyAnd || key == keyThen {
			words = words[1:]
			continue
		}
		if len(words) > 1 && strings.HasSuffix(words[0].Text, "-") {
			size = 2
		}
		at, err := m.readArea(words[:size])
		if err != nil {
			return err
		}
		if s.Places.count == maxPlaces-1 {
			return fmt.Errorf("a sentence can list %d spaces at most", maxPlaces-1)
		}
		s.Places.add(at)
		words = words[size:]
	}
	return nil
}

func writePlaces(_ *Match, s *sentence) (string, bool) {
	names := make([]string, s.Places.count)
	for i, at := range s.Places.list() {
		names[i] = at.String()
	}
	return strings.Join(names, ", "), len(names) > 0
}

// findCard resolves a Deployment card. A figure's number picks out its group, and is kept as the sentence's target.
func (m *Match) findCard(words phrase.Words, s *sentence) (*cards.Deployment, error) {
	words, _ = words.CutSuffix("group")
	if bare := words.WithoutThe(); len(bare) > 1 && bare[:1].Is("reserved") {
		words = bare[1:]
	}
	n := naming{title: words}
	if n.cutTail(); n.number > 0 {
		if id, err := m.findPiece(words); err == nil && m.Pieces[id].Kind == Figure {
			s.Target = id
			return m.Pieces[id].Card, nil
		}
	}
	card, err := m.Forces.Deployment(words)
	if last := len(words) - 1; err != nil && last >= 0 && strings.HasSuffix(words[last].Text, "s") {
		if singular, retryErr := m.Forces.Deployment(phrase.Split(strings.TrimSuffix(words.String(), "s"))); retryErr == nil {
			return singular, nil
		}
	}
	return card, err
}

func writeCard(m *Match, s *sentence) (string, bool) {
	switch {
	case s.Card == nil:
		return "", false
	case s.Target != 0:
		return m.name(s.Target), true
	}
	return s.Card.Title(), true
}

func mark(name string, flag func(*sentence) *bool) slot { return phrase.Mark[*Match](name, flag, true) }
