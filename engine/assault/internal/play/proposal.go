package play

import (
	"sync"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

// This file is what simulated players see of the referee. They weigh its proposals, and have only the one that they like
// best judged, since to judge them all, as Legal does, is slow.

// Deed is what kind of event a proposal is.
type Deed uint8

// The deeds that a player has a reason to tell apart.
const (
	OtherDeed Deed = iota
	StartsRound
	StartsPhase
	Deploys
	Reinforces
	Activates
	EndsActivation
	Moves
	TakesMove
	Strains
	Pushes
	Rests
	Opens
	Discards
	Uses
	Attacks
	Rolls
	Rerolls
	Spends
	Cleaves
	Tests
	Reveals
	PlaysCard
	Draws
	GivesInitiative
	StatesInitiative
	ChoosesZone
	PlacesWeapon
	MovesMarker
	Passes
	Retrieves
	Delivers
	CallsTime
	Concedes
	deeds
)

var deedVerbs = [deeds]*verb{
	StartsRound: roundHeading, StartsPhase: phaseHeading, Deploys: deploys, Reinforces: reinforces, Activates: activates,
	EndsActivation: endsActivation, Moves: moves, TakesMove: takesMove, Strains: strains, Pushes: pushes, Rests: rests, Opens: opens,
	Discards: discardsCondition, Uses: uses, Attacks: attacks, Rolls: rolls, Rerolls: rerolls, Spends: spends, Cleaves: cleaves,
	Tests: tests, Reveals: reveals, PlaysCard: plays, Draws: draws, GivesInitiative: givesInitiative, ChoosesZone: choosesZone,
	PlacesWeapon: placesWeapon, MovesMarker: movesMarker, Passes: passes, Retrieves: retrieves, Delivers: delivers,
	CallsTime: timeCalled, Concedes: concedes, StatesInitiative: hasInitiative,
}

var verbDeeds = sync.OnceValue(func() map[*verb]Deed {
	byVerb := map[*verb]Deed{}
	for deed, v := range deedVerbs {
		byVerb[v] = Deed(deed)
	}
	return byVerb
})

// Proposal is an event that may be legal. It has not been judged.
type Proposal struct {
	sentence
	Deed Deed
	// Prompted is set if it answers a step that the game is waiting for, and Owed is that step's rule if it is mandatory.
	Prompted bool
	Owed     *engine.Rule
}

// Propose makes a proposal of one's own.
func Propose(deed Deed, who, target ID) Proposal {
	return Proposal{sentence: sentence{verb: deedVerbs[deed], Who: who, Target: target}, Deed: deed}
}

// Spaces lists where the proposal deploys its figures.
func (p *Proposal) Spaces() []grid.Area { return p.Places.list() }

// SetSurge makes the proposal one to spend a surge on that ability.
func (p *Proposal) SetSurge(ability cards.Surge) {
	p.N, p.HasN, p.Surges = 1, true, surgeList{}
	p.Surges.add(ability)
}

// RollOf lays dice down.
func RollOf(faces ...Face) (roll Roll) {
	for _, face := range faces {
		roll.add(face)
	}
	return roll
}

// Proposals lists what the steps at the front are waiting for or, if there is none or an attack is open, what a player
// could do unprompted. The proposal is valid until consider returns.
func (m *Match) Proposals(consider func(*Proposal)) {
	var p Proposal
	for i := range m.waiting.Steps {
		waiting := &m.waiting.Steps[i]
		if _, barrier := waiting.What.(automatic); barrier {
			break
		}
		if step, ok := waiting.What.(proposer); ok {
			step.propose(m, func(v *verb, s sentence) {
				s.verb = v
				p = Proposal{sentence: s, Deed: verbDeeds()[v], Prompted: true, Owed: waiting.Rule}
				consider(&p)
			})
		}
	}
	inAttack := m.attackAwaitsLines()
	for _, v := range verbs {
		if v.propose != nil && (m.waiting.Len() == 0 || inAttack && (v == uses || v.inAttack != nil)) {
			deed := verbDeeds()[v]
			v.propose(m, func(s sentence) {
				// An ability that is written ahead of its attack commits the player to one. It can wait for the attack.
				if text := &abilities[s.Ability]; !inAttack && text.use == nil && text.inAttack != nil && text.ahead == nil {
					return
				}
				s.verb = v
				p = Proposal{sentence: s, Deed: deed}
				consider(&p)
			})
		}
	}
}

// Say gives a proposal in the standard wording.
func (m *Match) Say(p *Proposal) string { return m.say(p.verb, p.sentence) }

// Follow makes the match a copy of another that has begun, to look ahead with. The zero Match will do.
func (m *Match) Follow(other *Match) {
	m.become(other)
	m.ref = other.ref.Aside()
	m.open(&sentence{})
}

// Try plays a sentence on a copy of another match, and gives the verdict on it.
func (m *Match) Try(other *Match, text string) engine.Verdict {
	m.become(other)
	m.ref = other.ref.Aside()
	if m.Play(engine.Event, text) != nil {
		return engine.VerdictUnreadable
	}
	return engine.VerdictOf(m.ref.Findings())
}

// Waits reports whether any step is waiting, and whether the first is one that has to be taken.
func (m *Match) Waits() (waits, owed bool) {
	return m.waiting.Len() > 0, m.waiting.Len() > 0 && (m.waiting.Steps[0].Owed() || m.rollIsDue())
}

// Decline moves on from the first step that is waiting.
func (m *Match) Decline() { m.pass() }

// MayAttack reports whether a figure may attack a piece at all, wherever they stand.
func (m *Match) MayAttack(by, target ID) bool {
	_, allowed := m.eligible(by, target)
	return allowed && m.Pieces[target].damageable()
}

// Lock is the rule that keeps a door from being opened by hand, or nil.
func (m *Match) Lock(door ID) *engine.Rule { return m.mission.locks(&m.Pieces[door]) }

// PassesDoors reports whether a figure can ignore the doors beside it.
func (m *Match) PassesDoors(id ID) bool { return m.doorRule(id) != nil }

// View is the board as a figure sees it. It lasts until the next call.
func (m *Match) View(id ID) grid.Scene { return m.view(id) }

// Family lists the pieces of one name, such as "refugee", in play or not.
func (m *Match) Family(name string) []ID { return m.family(name) }
