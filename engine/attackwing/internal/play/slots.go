package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/engine/attackwing/internal/geometry"
	"example.com/umpire/engine/internal/phrase"
)

type slot = phrase.Slot[*Match, sentence]

func slots() []slot {
	return slices.Concat(nameSlots(), valueSlots(), unmodelledSlots(), marks())
}

func nameSlots() []slot {
	own := func(_ *Match, e *sentence) scope { return scope{ship: e.ship} }
	objects := func(e *sentence) *cardList { return &e.objects }
	return []slot{
		shipSlot("ship", "SHIP", func(e *sentence) **ship { return &e.ship }),
		shipSlot("target", "SHIP", func(e *sentence) **ship { return &e.target }),
		shipSlot("second", "SHIP", func(e *sentence) **ship { return &e.second }),
		cardSlot("card", own),
		cardSlot("subject", func(*Match, *sentence) scope { return scope{} }),
		listSlot("own", objects, own),
		listSlot("theirs", objects, theirs),
		listSlot("more", func(e *sentence) *cardList { return &e.more }, theirs),
		listSlot("picks", objects, pickScope),
		// A card may be named in place of the ship that carries it. The standard wording names it after "to".
		{Name: "victim", Label: "CARD", Read: listSlot("", objects, theirs).Read, Write: func(*Match, *sentence) (string, bool) { return "", false }},
		{
			Name: "player",
			Read: func(m *Match, words phrase.Words, e *sentence) (err error) {
				e.seat, err = m.findSeat(words)
				e.seated = true
				return err
			},
			Write: func(m *Match, e *sentence) (string, bool) { return m.roster.Fleets[e.seat].Player, e.seated },
		},
	}
}

// theirs prefers the cards of the sentence's target.
func theirs(_ *Match, e *sentence) scope {
	if e.target != nil {
		return scope{ship: e.target}
	}
	return scope{ship: e.ship, others: true}
}

// pickScope prefers the cards of the ship that the subject has to pick from.
func pickScope(m *Match, e *sentence) scope {
	if m.roll.open && m.roll.ship == e.ship.id && m.roll.other != 0 && !m.roll.defending {
		return scope{ship: m.ship(m.roll.other)}
	}
	for i := range m.agenda.Steps {
		if st := &m.agenda.Steps[i].What; st.reply > byDrawing && st.reply <= byTaking && (st.ship == e.ship.id || st.other == e.ship.id) {
			return scope{ship: m.ship(st.other)}
		}
	}
	return scope{ship: e.ship}
}

func shipSlot(name, label string, field func(*sentence) **ship) slot {
	return slot{
		Name: name, Label: label,
		Read: func(m *Match, words phrase.Words, e *sentence) (err error) {
			*field(e), err = m.findShip(words)
			return err
		},
		Write: func(_ *Match, e *sentence) (string, bool) {
			if s := *field(e); s != nil {
				return s.name, true
			}
			return "", false
		},
	}
}

func cardSlot(name string, in func(*Match, *sentence) scope) slot {
	return slot{
		Name: name, Label: "CARD",
		Read: func(m *Match, words phrase.Words, e *sentence) (err error) {
			e.card, err = m.findCard(words, in(m, e), e)
			return err
		},
		Write: func(m *Match, e *sentence) (string, bool) {
			if e.card == 0 {
				return "", false
			}
			return m.cardText(e.card, in(m, e)), true
		},
	}
}

func listSlot(name string, field func(*sentence) *cardList, in func(*Match, *sentence) scope) slot {
	return slot{
		Name: name, Label: "CARDS",
		Read: func(m *Match, words phrase.Words, e *sentence) error {
			return m.readCards(words, field(e), in(m, e), e)
		},
		Write: func(m *Match, e *sentence) (string, bool) {
			var names []string
			for _, id := range field(e).all() {
				names = append(names, m.cardText(id, in(m, e)))
			}
			return strings.Join(names, ", "), len(names) > 0
		},
	}
}

func (m *Match) readCards(words phrase.Words, list *cardList, in scope, e *sentence) error {
	for rest := words; len(rest) > 0; {
		item, after := rest.CutItem()
		if whole, tied := m.bestCard(rest, in); len(after) > 0 && whole != 0 && !tied {
			// The name itself holds an "and" or a comma.
			item, after = rest, nil
		}
		id, err := m.findCard(item, in, e)
		if err != nil {
			return err
		}
		if !list.add(id) {
			return fmt.Errorf("a sentence can list %d cards at most", maxListed)
		}
		rest = after
	}
	return nil
}

func marks() []slot {
	return []slot{
		flag("not", func(e *sentence) *bool { return &e.not }),
		flag("perhaps", func(e *sentence) *bool { return &e.perhaps }),
		flag("free", func(e *sentence) *bool { return &e.free }),
		flag("around", func(e *sentence) *bool { return &e.anyDirection }),
		flag("overlaps", func(e *sentence) *bool { return &e.overlaps }),
		flag("exits", func(e *sentence) *bool { return &e.exits }),
		flag("obstacle", func(e *sentence) *bool { return &e.obstacle }),
		flag("minefield", func(e *sentence) *bool { return &e.minefield }),
		flag("vague", func(e *sentence) *bool { return &e.vague }),
		flag("rear", func(e *sentence) *bool { return &e.rear }),
		phrase.Mark[*Match]("far", func(e *sentence) *geometry.Ranges { return &e.bands }, geometry.Only(geometry.OutOfRange)),
		phrase.Mark[*Match]("discard", mannerOf, discarding),
		phrase.Mark[*Match]("disable", mannerOf, disabling),
		phrase.Mark[*Match]("adapt", mannerOf, adapting),
		phrase.Mark[*Match]("convert", mannerOf, converting),
		phrase.Mark[*Match]("choose", mannerOf, choosing),
	}
}

func mannerOf(e *sentence) *manner { return &e.manner }

func flag(name string, field func(*sentence) *bool) slot {
	return phrase.Mark[*Match](name, field, true)
}

// maxNumber bounds the rounds, tokens and dice that a log can name.
const maxNumber = 9999

func readNumber(words phrase.Words) (int, error) {
	n, _ := words.Number()
	if n > maxNumber {
		return 0, fmt.Errorf("a number can be %d at most", maxNumber)
	}
	return n, nil
}

func numberSlot(name string, field func(*sentence) *int) slot {
	return slot{
		Name: name, Label: "N", MaxWords: 1, Fits: phrase.Numeric,
		Read: func(_ *Match, words phrase.Words, e *sentence) (err error) {
			*field(e), err = readNumber(words)
			e.counted = true
			return err
		},
		Write: func(_ *Match, e *sentence) (string, bool) { return strconv.Itoa(*field(e)), e.counted },
	}
}

func rangeSlot(name string, field func(*sentence) *geometry.Ranges) slot {
	return slot{
		Name: name, Label: "N", MaxWords: 1, Fits: phrase.Numeric,
		Read: func(_ *Match, words phrase.Words, e *sentence) error {
			n, _ := words.Number()
			if n == 0 {
				return errors.New("there is no Range 0: ships that touch are at Range 1")
			}
			*field(e) = geometry.Only(geometry.Range(min(n, int(geometry.OutOfRange))))
			return nil
		},
		Write: func(_ *Match, e *sentence) (string, bool) {
			bands := *field(e)
			return strconv.Itoa(int(bands.Nearest())), bands != 0
		},
	}
}

// vocabularySlot is a slot that takes one of a closed set of wordings.
func vocabularySlot[T comparable](name string, v *phrase.Vocabulary[T], field func(*sentence) *T) slot {
	const longestWording = 3
	return slot{
		Name: name, MaxWords: longestWording, Fits: v.Has,
		Read: func(_ *Match, words phrase.Words, e *sentence) (err error) {
			*field(e), err = v.Read(words)
			return err
		},
		Write: func(_ *Match, e *sentence) (string, bool) {
			text := v.Text(*field(e))
			return text, text != ""
		},
	}
}
