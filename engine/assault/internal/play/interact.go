package play

var (
	interaction = prohibition("ia.interact", reference+"Interact",
		"Interacting is an action, with an object in the figure's space or adjacent to it. It opens a door that is not locked.")
	crates = prohibition("ia.crate", reference+"Crate Tokens",
		"A hero, and no other figure, may interact with a crate to claim it and draw a Supply card. Each pays 50 credits after the mission.")
)

const crate, crateCredits = "crate", 50

var opens = new(verb)

func init() {
	opens.define(verb{
		phase: inActivationPhase, do: (*Match).openObject,
		propose: func(m *Match, try func(sentence)) {
			for id, p := range m.InPlay {
				if p.Kind == Door || m.isA(id, crate) {
					byActive(sentence{Target: id})(m, try)
				}
			}
		},
	}, wording{"{figure} (opens|claims|searches|interacts with) {target}", "Interacts to open a door or claim a crate", "Diala opens the crate at D1"})
}

func (m *Match) openObject(s *sentence) {
	by, object := &m.Pieces[s.Who], &m.Pieces[s.Target]
	isCrate := m.isA(s.Target, crate)
	switch locked := m.mission.locks(object); {
	case locked != nil && m.ref.Forbids(locked, true):
		m.illegal(locked, "%s cannot open %s: it is locked", by.Name, object.Name)
	case isCrate && m.ref.Forbids(crates, by.Kind != Hero):
		m.illegal(crates, "%s claimed a crate, which only a hero can do", by.Name)
	case m.ref.Forbids(interaction, !isCrate && object.Kind != Door):
		m.illegal(interaction, "%s interacted with %s, but nothing comes of that in this game", by.Name, object.Name)
	}
	if m.interact(s.Who, s.Target) {
		if isCrate {
			m.remove(s.Target, Claimed)
			by.supplied = true
		} else if object.Kind == Door {
			m.openDoor(s.Target)
		}
	}
	m.afterAction(s.Who)
}

// interact judges and charges the action of interacting, and reports whether the object is there. The caller follows
// its effect with afterAction.
func (m *Match) interact(id, object ID) bool {
	there := m.Pieces[object].InPlay()
	if m.ref.Forbids(interaction, !there) {
		m.illegalUnless(m.Pieces[object].standingDoubt(), interaction, "%s cannot interact with %s, which %s", m.name(id), m.name(object), m.Pieces[object].absence()).
			Citing(figureInPlay)
	}
	switch doubt := m.placeDoubt(id, object); {
	case !there || !m.Pieces[id].InPlay():
	case m.Pieces[id].At.Empty() || !m.Pieces[object].placed():
		m.unverified(interaction, "Whether %s can reach %s cannot be checked: %s", m.name(id), m.name(object), doubt)
	case m.ref.Forbids(interaction, !m.touches(id, object)):
		m.illegalUnless(doubt, interaction, "%s interacted with %s, but is not adjacent to it", m.name(id), m.name(object))
	}
	m.spendAction(id, "interacted")
	return there
}

func (m *Match) cratesClaimed() (n int) {
	for _, id := range m.family(crate) {
		if m.Pieces[id].Status == Claimed {
			n++
		}
	}
	return n
}
