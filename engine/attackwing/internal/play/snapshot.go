package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// Snapshot is what a player at the table can see, for those who simulate one.
type Snapshot struct {
	Round int
	Phase Phase
	Over  bool
	// Doubtful says that something unverified has left a ship's state in doubt.
	Doubtful bool
	// Ships are in the order of the header, and Order holds those on the table in the order of this phase.
	Ships, Order []*SeenShip
	// Active is the ship that moved last in this Activation Phase, or nil.
	Active *SeenShip
	// Hero and Foe are the ships that a mission speaks of.
	Hero, Foe *SeenShip
	Steps     []SeenStep
	// Attack is nil unless one is open.
	Attack *SeenAttack
	// Roller has a roll outside an attack on the table, of Rolled dice.
	Roller *SeenShip
	Rolled int
}

// Phase is a part of a round.
type Phase = phase

// The phases.
const (
	SetUp      = setUp
	Planning   = planningPhase
	Activation = activationPhase
	Combat     = combatPhase
	End        = endPhase
)

// SeenShip is one ship of a Snapshot.
type SeenShip struct {
	*cards.Card
	Called      string
	Index, Seat int
	// Pose is known if Placed.
	Pose                               geometry.Pose
	Placed, Deployed, OnTable, Lost    bool
	Rank, Active, Disabled, Damage     int
	FaceUp                             [cards.DamageKinds]uint8
	Evades, Stations, Power, Missions  int
	Drones                             int
	Lock                               *SeenShip
	Cloaked, JustCloaked, GreenCloak   bool
	DroppedRedCloak                    bool
	Moved, Acted, Attacked             bool
	Overlapped, Grounded, Regenerated  bool
	Grappled, Held                     bool
	PlannedGrappled, PlannedHeld, Slow bool
	// Unmeasured is a ship that may hold this one, at a range that nobody has measured.
	Unmeasured *SeenShip
	// Cards holds the ship's own card and those aboard it, and Sideboard those that it may take.
	Cards, Sideboard []SeenCard
}

// SeenCard is one card of a ship.
type SeenCard struct {
	*cards.Card
	Disabled, Away, Used bool
	// Action and Aimed say that the card has an action, and that it needs a target.
	Action, Aimed bool
}

// Reply is the kind of sentence that takes a step.
type Reply = reply

// The replies.
const (
	ByRolling    = byRolling
	ByDrawing    = byDrawing
	ByDiscarding = byDiscarding
	ByDisabling  = byDisabling
	ByTaking     = byTaking
	ByMoving     = byMoving
	ByAttacking  = byAttacking
)

// SeenStep is something that the game is waiting for. Other is whom it concerns, or nil.
type SeenStep struct {
	Reply       Reply
	Rule        engine.RuleID
	Owed        bool
	Ship, Other *SeenShip
	Count       int
}

// SeenAttack is the attack in progress.
type SeenAttack struct {
	Attacker, Target *SeenShip
	// Weapon is the ability of the card fired, and NoText for the plain Primary Weapon.
	Weapon                               cards.Ability
	Bands                                geometry.Ranges
	Divided, Rolled, Defended, Defending bool
	// Dice and Defense are the faces on the table. Fresh lists the attack dice that have not been re-rolled or set.
	Dice, Defense, Fresh []string
	Evades               int
}

// Onlooker tries things out on a match without changing it, in room that it reuses.
type Onlooker struct{ trial Match }

func (o *Onlooker) copyOf(m *Match) *Match {
	o.trial.copyFrom(m)
	o.trial.ref = m.ref.Aside()
	return &o.trial
}

// Verdict says how an event or heading would be judged now.
func (o *Onlooker) Verdict(m *Match, text string) engine.Verdict {
	trial := o.copyOf(m)
	if trial.Play(engine.Event, text) != nil {
		return engine.VerdictUnreadable
	}
	return engine.VerdictOf(trial.ref.Findings())
}

// Now shows the table as it stands, and Settled as it will once the dice on it have taken effect.
func (o *Onlooker) Now(m *Match) *Snapshot {
	trial := o.copyOf(m)
	if trial.phase != setUp {
		trial.begin()
	}
	return trial.snapshot()
}

// Settled is described under Now.
func (o *Onlooker) Settled(m *Match) *Snapshot {
	trial := o.copyOf(m)
	trial.closeDice()
	trial.decide()
	return trial.snapshot()
}

func (m *Match) snapshot() *Snapshot {
	seen := make([]*SeenShip, len(m.ships))
	for s := range m.allShips() {
		seen[s.id] = m.see(s)
	}
	v := &Snapshot{
		Round: m.round, Phase: m.phase, Over: m.result.over, Ships: seen[1:], Active: seen[m.active], Hero: seen[m.hero], Foe: seen[m.foe],
	}
	for s := range m.allShips() {
		seen[s.id].Lock, v.Doubtful = seen[s.lock], v.Doubtful || s.unsure != ""
		for holder := range m.shipsOnTable() {
			tied := max(s.bonds[grapple].by(holder.id), s.bonds[tractor].by(holder.id))
			if tied != no && s.onTable() && m.rangeBetween(s, holder).Within(range1) == maybe {
				seen[s.id].Unmeasured = seen[holder.id]
			}
		}
		if s.onTable() {
			v.Order = append(v.Order, seen[s.id])
		}
	}
	slices.SortStableFunc(v.Order, func(a, b *SeenShip) int {
		bySkill := cmp.Compare(a.Rank, b.Rank)
		if m.phase == combatPhase {
			bySkill = -bySkill
		}
		return cmp.Or(bySkill, m.initiative(&m.ships[a.Index+1], &m.ships[b.Index+1]))
	})
	for i := range m.agenda.Steps {
		if st := &m.agenda.Steps[i]; m.stillDue(&st.What) {
			v.Steps = append(v.Steps, SeenStep{st.What.reply, st.What.rule.ID, st.Owed(), seen[st.What.ship], seen[st.What.other], st.What.count})
		}
	}
	if m.roll.open {
		v.Roller, v.Rolled = seen[m.roll.ship], m.roll.dice.n
	}
	if m.attack.open {
		v.Attack = m.seeAttack(seen)
	}
	return v
}

func (m *Match) see(s *ship) *SeenShip {
	t := &s.turn
	seen := &SeenShip{
		Card: s.printed, Called: s.name, Index: int(s.id) - 1, Seat: s.seat, Pose: s.pose,
		Placed: s.placed, Deployed: s.deployed, OnTable: s.onTable(), Lost: s.lost(),
		Rank: t.skill, Active: s.active, Disabled: s.disabled, Damage: s.damage, FaceUp: s.faceUp,
		Evades: s.tokens[evadeToken], Stations: s.tokens[stationsToken], Power: s.tokens[powerToken],
		Missions: s.tokens[missionToken], Drones: s.tokens[droneToken],
		Cloaked: s.cloak != uncloaked, JustCloaked: t.actions.has(cloakAction),
		GreenCloak: s.cloak == greenCloak || t.dropped == greenCloak, DroppedRedCloak: t.dropped == redCloak,
		Moved: t.moved, Acted: t.acted, Attacked: t.attacked,
		Overlapped: t.overlapped == yes, Grounded: t.grounded == yes, Regenerated: t.actions.has(regenerateAction),
		Grappled: s.bonds[grapple].any() == yes, Held: s.bonds[tractor].any() == yes,
		PlannedGrappled: t.capped[grapple] == yes, PlannedHeld: t.capped[tractor] == yes, Slow: t.slowed,
		Cards: make([]SeenCard, 0, 8),
	}
	if m.phase < activationPhase {
		seen.Rank, _ = m.skill(s)
	}
	for i := range m.cards {
		if c := &m.cards[i]; c.on == s.id && c.place == aboard {
			seen.Cards = append(seen.Cards, SeenCard{c.Card, c.disabled, c.away, c.used, c.text.action != nil, c.text.aimed})
		} else if c.on == s.id && c.place == inSideboard {
			seen.Sideboard = append(seen.Sideboard, SeenCard{Card: c.Card})
		}
	}
	return seen
}

func (m *Match) seeAttack(seen []*SeenShip) *SeenAttack {
	a := &m.attack
	view := &SeenAttack{
		Attacker: seen[a.attacker], Target: seen[a.target], Bands: a.bands, Evades: a.evades,
		Divided: a.divided, Rolled: a.rolled, Defended: a.defended, Defending: a.defending,
	}
	if a.weapon != 0 {
		view.Weapon = m.card(a.weapon).Ability
	}
	for _, d := range a.dice.all() {
		if view.Dice = append(view.Dice, d.face.String()); !d.rerolled && !d.fixed {
			view.Fresh = append(view.Fresh, d.face.String())
		}
	}
	for _, d := range a.defense.all() {
		view.Defense = append(view.Defense, d.face.String())
	}
	return view
}

// Dice returns the attack die and the defense die.
func Dice() (attack, defense *engine.Die) { return &attackDie.Die, &defenseDie.Die }
