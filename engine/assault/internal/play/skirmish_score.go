package play

import (
	"cmp"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	figureScoring = effect("ia.skirmish.scoring", reference+"Victory Points",
		"Each defeated figure scores for the opponent, whoever defeated it: its reinforcement cost in a group of several, and "+
			"otherwise its deployment cost.")
	groupScoring = effect("ia.skirmish.group-scoring", bothPacks+"Skirmish Attachments",
		"Under the original rules a group scores only when its last figure is defeated, and then for its whole deployment cost.")
	attachmentScoring = effect("ia.attachment.victory-points", bothPacks+"Skirmish Attachments",
		"When the last figure of a group is defeated, the opponent also scores the cost of its attachment.")

	finalScore = addOption(&engine.Option{
		Name: "final score", Values: []string{"as played", "tournament"},
		Summary: "Whether an army that is wiped out or concedes gives up only the figures defeated or, as in tournaments, 40 points.",
	})
)

var hasPoints = new(verb)

func init() {
	hasPoints.define(verb{
		vet: inSkirmish,
		set: func(m *Match, s *sentence) error {
			m.side(s.Seat).Points = s.N
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			side := m.side(s.Seat)
			r := counted(s.N, side.Points, "%s has %d", m.player(s.Seat)).because(side.pointsWhy)
			if !r.holds {
				r.doubt = m.pointsDoubt(s.Seat)
				if r.doubt == "" && m.mission.mayHaveScored != nil {
					r.doubt = m.mission.mayHaveScored(m)
				}
			}
			return r
		},
	}, wording{"{player} has {n} (victory point/points|VP|VPs)", "A skirmish player's score", "Home has 5 victory points"})
}

// pointsDoubt says why a player's score may be wrong.
func (m *Match) pointsDoubt(seat Seat) string {
	if doubt := cmp.Or(m.side(seat).pointsDoubt, m.armyDoubt()); doubt != "" {
		return doubt
	}
	for i := range m.Pieces {
		if p := &m.Pieces[i]; p.Seat == seat.Opponent() && p.unsure {
			return p.standingDoubt()
		}
	}
	return ""
}

// score gives a player victory points, if the rule is in force.
func (m *Match) score(seat Seat, points int, rule *engine.Rule) {
	if !m.ref.Applies(rule) {
		return
	}
	side := m.side(seat)
	if side.Points, side.pointsWhy = max(side.Points+points, 0), rule; side.Points >= winningPoints {
		m.next(reckoning{})
	}
}

// doubtPoints notes that a player may have scored otherwise than we have counted.
func (m *Match) doubtPoints(seat Seat, why string) {
	if why != "" {
		m.side(seat).pointsDoubt, m.Result.Unsure = why, true
	}
}

func (m *Match) scoreDefeat(id ID) {
	p, g := &m.Pieces[id], m.groupOf(id)
	if p.Kind != Figure {
		return
	}
	scorer, last := p.Seat.Opponent(), g.Place == Gone
	if m.Forces.Edition == cards.Current {
		m.score(scorer, p.Card.FigureCost(), figureScoring)
	} else if last {
		m.score(scorer, p.Card.Cost, groupScoring)
	}
	if last {
		m.attachments(p.Group, func(card *cards.Deployment) { m.score(scorer, card.Cost, attachmentScoring) })
		m.next(reckoning{})
	}
}

// defeatPoints is what a player has scored, or would have, for the opposing figures that are now defeated.
func (m *Match) defeatPoints(seat Seat) (points int) {
	for i := range m.Groups {
		g := &m.Groups[i]
		if g.Seat != seat.Opponent() {
			continue
		}
		if m.Forces.Edition == cards.Current {
			points += (int(g.Size) - m.standing(g)) * g.Card.FigureCost()
		} else if g.Place == Gone {
			points += g.Card.Cost
		}
		if g.Place == Gone {
			m.attachments(GroupID(i), func(card *cards.Deployment) { points += card.Cost })
		}
	}
	return points
}

func (m *Match) finalScores(outcome *engine.Outcome) {
	outcome.Unit = "victory points"
	for _, seat := range seats {
		points := m.side(seat).Points
		routed := m.Result.Ending == elimination || m.Result.Ending == concession
		if routed && seat == m.Result.Winner && m.readings.Switched(finalScore) {
			points = max(points-m.defeatPoints(seat), 0) + winningPoints
		}
		outcome.Players[seat-1].Score = points
		outcome.Unsure = outcome.Unsure || m.pointsDoubt(seat) != ""
	}
}
