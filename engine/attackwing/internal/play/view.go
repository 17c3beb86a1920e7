package play

// Roll is a roll that the game is waiting for.
type Roll struct {
	Ship string
	// Defense is set for defense dice. Least and Most differ where the roller has a choice, or something is unknown.
	Defense     bool
	Least, Most int
}

// RollDue returns the roll that must come next, once the dice on the table have taken effect. It changes nothing.
func (m *Match) RollDue() (Roll, bool) {
	trial := m.aside()
	trial.begin()
	if roll, ok := trial.attackRoll(); ok {
		return roll, true
	}
	trial.closeDice()
	if trial.decide(); trial.result.over {
		return Roll{}, false
	}
	for i := range trial.agenda.Steps {
		if st := &trial.agenda.Steps[i].What; st.reply == byRolling && trial.stillDue(st) {
			return Roll{Ship: m.ship(st.ship).name, Least: st.count, Most: st.count}, true
		}
	}
	return trial.attackRoll()
}

func (m *Match) attackRoll() (Roll, bool) {
	s, kind, p := m.attackRollDue()
	if s == nil {
		return Roll{}, false
	}
	set := m.attack.dice.n
	if kind == defenseDie {
		set = m.attack.defense.n
	}
	return Roll{Ship: s.name, Defense: kind == defenseDie, Least: p.least() - set, Most: p.most() - set}, true
}
