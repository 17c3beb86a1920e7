package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine/internal/phrase"
)

var threatIs, hasActivated, hasTokens, hadSpare, turnOf = new(verb), new(verb), new(verb), new(verb), new(verb)

func init() {
	turnOf.define(verb{
		set: func(m *Match, s *sentence) error {
			if m.Turn.Next = s.Seat; s.Not {
				m.Turn.Next = s.Seat.Opponent()
			}
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			next := m.ToActivate()
			if next == Nobody && m.Phase < ActivationPhase {
				next = cmp.Or(m.Rebels, m.Skirmish.Initiative)
			}
			if next == Nobody && m.Turn.Next == Nobody && m.Phase <= ActivationPhase {
				return reply{unknown: "the log has not shown whose turn it is"}
			}
			is := "is the next to activate"
			return whether(s, next == s.Seat, orNobody(m.player(next)), is, is).because(activationTurn)
		},
	}, wording{"it (is not <not>|is|'s) {player} 's turn", "Who activates the next group", "it is the Empire's turn"})

	hasActivated.define(verb{set: (*Match).setActivated, ask: (*Match).askActivated},
		wording{"{figure} (has not activated <not>|is ready <not>|has activated|is exhausted) [{n} time/times]", "Whether its group has had its turn this round", "Diala has activated"})
	hasTokens.define(verb{set: (*Match).setTokens, ask: func(m *Match, s *sentence) reply {
		tokens, sure := m.tokensOf(s.Who)
		if !sure {
			return reply{unknown: "the log has not shown who holds the spare token"}
		}
		return counted(s.N, tokens, "%s has %d", m.name(s.Who)).because(activationTokens)
	}}, wording{"{figure} has {n} activation token/tokens", "Ready or not. As a given, it says which of three heroes holds the spare", "Fenn has 2 activation tokens"})
	hadSpare.define(verb{
		set: func(m *Match, s *sentence) error {
			m.Campaign.Spare.Last = s.Who
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			last := m.Campaign.Spare.Last
			return whether(s, last == s.Who, orNobody(m.name(last)), "", "is known to have had it")
		},
	}, wording{"{figure} had the spare [activation] token", "Who held it in the round before", "Fenn had the spare activation token"})

	activationCount("{figure} has {n} movement point/points [left]", "In hand, in its own activation", "Diala has 2 movement points",
		func(a *Activation) int { return a.Points })
	activationCount("{figure} has {n} action/actions [left]", "In its own activation", "Diala has 1 action left",
		func(a *Activation) int { return max(actionsPerActivation-a.Actions, 0) })

	threatIs.define(verb{set: (*Match).setThreat, ask: func(m *Match, s *sentence) reply {
		c := &m.Campaign
		r := counted(s.N, c.Threat, "threat is %d").because(c.threatWhy)
		if c.threatUnsure {
			r.doubt = "a group of unknown cost has been bought"
		}
		return r
	}}, wording{"[the] threat is {n}", "The threat that the Imperial player can spend", "threat is 6"},
		wording{pattern: "{player} has {n} threat"})
	new(verb).define(verb{set: (*Match).setInHand, ask: func(m *Match, s *sentence) reply {
		return whether(s, m.groupIn(s, s.Seat, InHand) != 0, s.Card.Title(), "is in the hand", "is not in the hand").because(returnsToHand)
	}}, wording{"the {card} group (is not <not>|is) in {player} 's hand", "A Deployment card that can be bought", "the Royal Guard group is in the Empire's hand"},
		wording{pattern: "{unsecret} (is not <not>|is) in {player} 's hand"})

	defineResults()
}

func activationCount(pattern, meaning, example string, count func(*Activation) int) {
	new(verb).define(verb{ask: func(m *Match, s *sentence) reply {
		has := 0
		if m.Activation.Who == s.Who {
			has = count(&m.Activation)
		}
		return counted(s.N, has, "%s has %d", m.name(s.Who)).unless(m.placeDoubt(s.Who))
	}}, wording{pattern, meaning, example})
}

func (m *Match) setActivated(s *sentence) error {
	g, times := m.groupOf(s.Who), 1
	if s.HasN {
		times = s.N
	}
	if s.Not {
		times = 0
	}
	if times == 2 && m.spareUnspent() {
		m.holdSpare(s.Who)
	}
	if times > int(g.Tokens) {
		return fmt.Errorf("%s can activate only %s a round", m.name(s.Who), phrase.Count(int(g.Tokens), "time", "times"))
	}
	g.Spent = uint8(times)
	for id := range g.Figures {
		m.Pieces[id].Acted = times > 0
	}
	return nil
}

func (m *Match) askActivated(s *sentence) reply {
	p, g := &m.Pieces[s.Who], m.groupOf(s.Who)
	if s.HasN && !s.Not {
		return counted(s.N, int(g.Spent), "the activations of %s number %d", p.Name)
	}
	return whether(s, p.Acted || g.Spent > 0 && m.Turn.Group != p.Group, p.Name, "has activated", "has not activated").because(statusReady)
}

func (m *Match) setTokens(s *sentence) error {
	switch tokens := int(m.groupOf(s.Who).Tokens); {
	case s.N == 2 && m.threeHeroes() && m.Pieces[s.Who].Kind == Hero:
		m.holdSpare(s.Who)
	case s.N != tokens:
		return fmt.Errorf("%s has %s in a party of this size", m.name(s.Who), phrase.Count(tokens, "activation token", "activation tokens"))
	}
	return nil
}

func (m *Match) setThreat(s *sentence) error {
	switch {
	case !m.campaign():
		return errors.New("only a campaign has threat")
	case s.N > maxThreat:
		return fmt.Errorf("threat is never more than %d", maxThreat)
	}
	m.Campaign.Threat = s.N
	return nil
}

func (m *Match) setInHand(s *sentence) error {
	if s.Not || s.Seat != m.Empire || s.Card.Upgrade {
		return errors.New("a given can only put a group in the Imperial player's hand")
	}
	if m.groupIn(s, s.Seat, InHand) != 0 {
		return nil
	}
	for _, place := range [...]Place{Gone, Reserved, Deployed} {
		if id := m.groupIn(s, s.Seat, place); id != 0 {
			for figure := range m.Groups[id].Figures {
				m.remove(figure, Defeated)
			}
			m.Groups[id].Place = InHand
			return nil
		}
	}
	err := m.room(groupSize(s.Card))
	if err == nil {
		m.ownTable()
		m.addGroup(s.Card, s.Seat, InHand)
	}
	return err
}

func defineResults() {
	addSlots(slot{Name: "villains", Label: "CARDS", Read: readVillains, Write: func(_ *Match, s *sentence) (string, bool) { return s.Text, s.Text != "" }},
		slot{
			Name:  "plural",
			Read:  func(*Match, phrase.Words, *sentence) error { return nil },
			Write: func(m *Match, s *sentence) (string, bool) { return "", m.player(s.Seat) == "Rebels" },
		})
	new(verb).define(verb{topic: resultTopic, ask: func(m *Match, s *sentence) reply {
		return m.settled(whether(s, m.Result.Winner == s.Seat, orNobody(m.player(m.Result.Winner)), "has won", "has won"))
	}}, wording{"{player} (does not win <not>|do not win <not>|has not won <not>|have not won <not>|win <plural>|wins|has won|have won)", "Who has won", "Empire wins"})
	new(verb).define(verb{topic: resultTopic, ask: func(m *Match, _ *sentence) reply {
		return m.settled(reply{holds: m.Result.Winner == Nobody, actual: m.player(m.Result.Winner) + " has won"})
	}}, wording{"(nobody|no one) (has won|wins)", "The game goes on", "nobody has won"})

	reward := func(pattern, meaning, example, unit string, earned func(*Rewards) int) {
		new(verb).define(verb{topic: rewardTopic, ask: func(m *Match, s *sentence) reply {
			return m.settled(counted(s.N, earned(&m.Campaign.Rewards), "the reward so far is %d "+unit))
		}}, wording{pattern, meaning, example})
	}
	reward("(the|) (heroes|Rebels) (earn|receive) {n} credits", "For all the heroes together, once the mission is over", "the heroes earn 800 credits", "credits",
		func(r *Rewards) int { return r.Credits })
	reward("each player (earns|receives) {n} XP", "Once the mission is over", "each player earns 1 XP", "XP", func(r *Rewards) int { return r.XP })
	reward("{player} (earns|receives|earn|receive) {n} XP", "", "", "XP", func(r *Rewards) int { return r.XP })
	reward("{figure} (earns|receives) {n} XP", "", "", "XP", func(r *Rewards) int { return r.XP })
	reward("(the|) (Empire|Imperial player) (earns|receives) {n} influence", "Once the mission is over", "the Empire earns 1 influence", "influence",
		func(r *Rewards) int { return r.Influence })
	new(verb).define(verb{topic: rewardTopic, ask: (*Match).askVillains},
		wording{"{player} (does not earn <not>|earns|receives) {villains} (|as a villain|as villains)", "The villains won in this mission", "the Empire earns BT-1"})
}

func readVillains(m *Match, words phrase.Words, s *sentence) error {
	for len(words) > 0 {
		var item phrase.Words
		item, words = words.CutItem()
		card, err := m.Forces.Deployment(item)
		if err != nil {
			return err
		}
		if s.Text != "" {
			s.Text += villainSeparator
		}
		s.Text += card.Title()
	}
	return nil
}

const villainSeparator = " and "

func (m *Match) askVillains(s *sentence) reply {
	for title := range strings.SplitSeq(s.Text, villainSeparator) {
		earned := s.Seat == m.Empire && slices.Contains(m.Campaign.Rewards.Villains, title)
		if r := whether(s, earned, title, "has been earned", "has not been earned"); !r.holds {
			return m.settled(r)
		}
	}
	return reply{holds: true}
}

// settled completes a reply about the result.
func (m *Match) settled(r reply) reply {
	if m.Result.Unsure {
		r.doubt = "something unverified could have changed the result"
	}
	return r.because(m.Result.Ending)
}

func orNobody(name string) string { return cmp.Or(name, "nobody") }
