package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

var dropping = effect("ia.skirmish.drop", reference+"Retrieving Tokens", "A defeated figure drops the token that it carries in its space.")

var retrieves, carries = new(verb), new(verb)

// load is a kind of token that a mission lets figures carry.
type load struct {
	title string
	// retrieve judges a retrieval that no step was waiting for.
	retrieve func(m *Match, s *sentence, token ID)
	// atRoundEnd is set if it is retrieved at the end of a round, and not in an activation.
	atRoundEnd bool
}

var (
	loads     []load
	loadNames = phrase.NewVocabulary[string]("token")
)

func addLoad(added load, shortName string) {
	loads = append(loads, added)
	loadNames.Add(added.title, added.title, shortName)
}

// loadOf gives the kind of a token, or nil if it cannot be carried.
func (m *Match) loadOf(token ID) *load {
	for i := range loads {
		if m.isA(token, loads[i].title) {
			return &loads[i]
		}
	}
	return nil
}

func init() {
	addSlots(slot{Name: "load", Label: "TOKEN", Read: readLoad, Write: writeLoad})
	retrieves.define(verb{
		vet: vetRetrieval, do: (*Match).retrieveUnprompted, phase: retrievalPhase, propose: proposeRetrievals,
	}, wording{
		"{figure} (retrieves|picks up|interrupts to retrieve) {load}", "Picks up a token. Its kind is enough where only one is in reach",
		"BT-1 retrieves the weapon at H3",
	})
	carries.define(verb{set: (*Match).setLoad, ask: (*Match).askLoad},
		wording{"{figure} (does not carry <not>|is not carrying <not>|carries|is carrying) {load}", "A token that the figure has retrieved", "BT-1 carries a red weapon"})
}

// readLoad reads "a data chip", "the red weapon", "the weapon at H3" or "weapon 2".
func readLoad(m *Match, words phrase.Words, s *sentence) (err error) {
	if len(words) > 1 && (words[0].Key == keyA || words[:1].Is("an") || words[:1].Is("its")) {
		words = words[1:]
	}
	words = words.WithoutThe()
	if colour, ok := colours.Find(words[:1]); ok && len(words) > 1 {
		s.Colour, words = colour, words[1:]
	}
	if title, ok := loadNames.Find(words); ok {
		if s.Load = title; m.family(title) == nil {
			return fmt.Errorf("this mission has no %s", title)
		}
		return nil
	}
	if s.Target, err = m.findPiece(words); err == nil && m.loadOf(s.Target) == nil {
		return fmt.Errorf("%s cannot be carried", m.name(s.Target))
	}
	return err
}

func writeLoad(m *Match, s *sentence) (string, bool) {
	if s.Target != 0 {
		return strings.TrimSpace(s.Colour.String() + " " + m.name(s.Target)), true
	}
	return "the " + strings.TrimSpace(s.Colour.String()+" "+s.Load), s.Load != ""
}

// fitsLoad reports whether a token can be the one that a sentence names.
func (m *Match) fitsLoad(s *sentence, token ID) bool {
	colour := m.Pieces[token].Colour
	return (token == s.Target || s.Target == 0 && m.isA(token, s.Load)) && (s.Colour == FaceDown || colour == FaceDown || colour == s.Colour)
}

// inReach lists the tokens on the map that a retrieval by kind could mean: those beside the figure, or else the nearest.
func (m *Match) inReach(s *sentence) (tokens []ID) {
	nearest := ID(0)
	for _, token := range m.family(s.Load) {
		switch {
		case !m.Pieces[token].InPlay() || !m.fitsLoad(s, token):
		case m.touches(s.Who, token):
			tokens = append(tokens, token)
		case nearest == 0 || m.distance(s.Who, token) < m.distance(s.Who, nearest):
			nearest = token
		}
	}
	if tokens == nil && nearest != 0 {
		return []ID{nearest}
	}
	return tokens
}

func vetRetrieval(m *Match, s *sentence) error {
	if s.Target != 0 {
		return nil
	}
	switch tokens := m.inReach(s); {
	case len(tokens) == 0:
		return fmt.Errorf("no such %s is on the map", s.Load)
	case len(tokens) > 1:
		return fmt.Errorf("say which %s: %s is beside %s", s.Load, m.name(s.Who), m.whereabouts(tokens))
	case !m.Pieces[s.Who].placed():
		return fmt.Errorf("say which %s: the log does not say where %s is", s.Load, m.name(s.Who))
	}
	return nil
}

// retrieved is the token that a retrieval names.
func (m *Match) retrieved(s *sentence) ID {
	if s.Target != 0 {
		return s.Target
	}
	return append(m.inReach(s), m.family(s.Load)[0])[0]
}

func (m *Match) retrieveUnprompted(s *sentence) {
	token := m.retrieved(s)
	m.loadOf(token).retrieve(m, s, token)
}

func retrievalPhase(m *Match, _ *sentence) Phase {
	if slices.ContainsFunc(loads, func(l load) bool { return l.atRoundEnd && m.family(l.title) != nil }) {
		return m.endOfRoundIfDue()
	}
	return ActivationPhase
}

func proposeRetrievals(m *Match, try func(sentence)) {
	for _, kind := range loads {
		if kind.atRoundEnd {
			continue
		}
		for _, token := range m.family(kind.title) {
			byActive(sentence{Target: token})(m, try)
		}
	}
}

// pickUp judges the limit of one token to a figure, and gives it the token.
func (m *Match) pickUp(limit *engine.Rule, id, token ID) {
	p := &m.Pieces[id]
	if m.ref.Forbids(limit, p.Carrying != 0) {
		m.illegal(limit, "%s retrieved %s, but already carries %s: a figure carries one at most", p.Name, m.name(token), m.name(p.Carrying))
	}
	if m.Pieces[token].InPlay() && p.InPlay() {
		m.remove(token, Claimed)
		p.Carrying = token
	}
}

func (m *Match) dropLoad(id ID) {
	p := &m.Pieces[id]
	if token := p.Carrying; token != 0 && m.ref.Applies(dropping) {
		at := p.left
		if !at.Empty() {
			at = at.Area()
		}
		m.put(token, at)
		// The owner of a large figure picks which of its spaces.
		m.Pieces[token].rough = p.left.Large()
	}
	p.Carrying = 0
}

func (m *Match) setLoad(s *sentence) error {
	token := s.Target
	if s.Not {
		return nil
	}
	if m.Pieces[s.Who].Carrying != 0 {
		return errors.New("a figure carries one token at most")
	}
	for id, p := range m.InPlay {
		if token != 0 && p.Carrying == token {
			return fmt.Errorf("%s already carries %s", m.name(id), m.name(token))
		}
	}
	if token == 0 {
		// Which token it was is unknown, so none of those on the map may be taken to be gone.
		if err := m.room(1); err != nil {
			return err
		}
		m.ownTable()
		token = m.addPiece(Piece{Kind: Token, Card: unbreakable}, s.Load)
	}
	m.remove(token, Claimed)
	m.Pieces[s.Who].Carrying, m.Pieces[token].Colour = token, cmp.Or(s.Colour, m.Pieces[token].Colour)
	return nil
}

func (m *Match) askLoad(s *sentence) reply {
	p := &m.Pieces[s.Who]
	fits := p.Carrying != 0 && m.fitsLoad(s, p.Carrying)
	if fits && s.Colour != FaceDown && m.Pieces[p.Carrying].Colour == FaceDown {
		return reply{unknown: "the log has not given the token's colour"}
	}
	has := "carries " + cmp.Or(strings.TrimSpace(m.Pieces[p.Carrying].Colour.String()+" "+m.name(p.Carrying)), "nothing")
	return whether(s, fits, p.Name, has, has).unless(p.standingDoubt())
}
