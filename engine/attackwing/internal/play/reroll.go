package play

// announcement is a token or card that was spent on a re-roll, whose faces the next event may give.
type announcement struct {
	event          int
	card           cardID
	defense, again bool
}

// announcedDice returns the dice whose re-roll the event before this one announced, or nil.
func (m *Match) announcedDice() *dice {
	switch a := &m.announced; {
	case a.event == 0 || a.event != m.events-1 || !m.attack.open:
		return nil
	case a.defense:
		return &m.attack.defense
	}
	return &m.attack.dice
}

// finishReroll takes a re-roll as the faces of one just announced, and reports whether it was that.
func (m *Match) finishReroll(e *sentence) bool {
	if c := m.card(m.reroll); c.id != 0 {
		m.reroll = 0
		m.rerollAll(c, e)
		return true
	}
	d := m.announcedDice()
	if d == nil {
		return false
	}
	roller := m.ship(m.attack.attacker)
	if m.announced.defense {
		roller = m.ship(m.attack.target)
	}
	if e.from.n == 0 {
		if e.ship != roller {
			return false
		}
		m.unverified(rerollOnce, "%s's re-roll cannot be checked: the log does not say which dice it took up", roller)
		m.ship(m.attack.target).unsure = "the log does not say which dice were re-rolled"
		return true
	}
	e.card = m.announced.card
	m.rerollDice(roller, d, e, m.announced.again)
	return true
}

// rerollUnnamed is a re-roll with no token or card. A weapon's own re-roll needs none.
func (m *Match) rerollUnnamed(e *sentence) {
	s := e.ship
	if m.finishReroll(e) {
		return
	}
	if c := m.card(m.attack.weapon); m.attack.firing(c) && c.on == s.id && c.text.changes == rerolling {
		e.card = c.id
		c.text.ability(m, c, e)
		return
	}
	d := &m.roll.dice
	if !m.roll.open || m.roll.ship != s.id || m.roll.sealed != nil {
		d = m.ownRoll(s, nil)
	}
	able := s.lock != 0 && d == &m.attack.dice
	for i := range m.cards {
		c := &m.cards[i]
		able = able || c.on == s.id && isReady(c) && c.text.weapon == nil && (c.text.changes == rerolling || c.text.changes == rerollingAll)
	}
	if !m.forbid(rerollOnce, !able, "%s cannot re-roll: it has no token or card that allows it", s) && !m.ref.Accused() {
		m.unverified(rerollOnce, "%s's re-roll cannot be checked: the log does not say which token or card allowed it", s)
	}
	m.rerollDice(s, d, e, false)
}

// rerollDice re-rolls the dice that a sentence names. again allows dice that have been re-rolled before.
func (m *Match) rerollDice(roller *ship, d *dice, e *sentence, again bool) {
	if d == nil {
		return
	}
	if e.from.n+e.to.n == 0 {
		m.announced = announcement{event: m.events, card: e.card, defense: d == &m.attack.defense, again: again}
		return
	}
	if c := m.card(e.card); c.text.limits != nil {
		c.text.limits(m, c, e)
	}
	m.forbid(diceFaces, e.from.n != e.to.n, "%s must give one result for each die re-rolled: it takes up %d and gives %d", e.ship, e.from.n, e.to.n)
	var taken uint32
	for i := range min(e.from.n, e.to.n) {
		from := e.from.list[i]
		at := d.choose(from, taken, again)
		if m.requireDie(diceFaces, at < 0, "%s has no %s to re-roll: the dice show %s", e.ship, from, d); at < 0 {
			continue
		}
		taken |= 1 << at
		m.rerollDie(roller, d, at, e.to.list[i], again)
	}
}

func (m *Match) rerollDie(roller *ship, d *dice, at int, to face, again bool) {
	die, s := &d.list[at], m.ship(m.actor)
	m.forbid(rerollOnce, die.fixed, "%s cannot re-roll that %s: a card set it", s, die.face)
	m.forbid(rerollOnce, die.rerolled && !again, "%s cannot re-roll that %s: it has been re-rolled already", s, die.face)
	die.face = m.reveal(roller, d.kind, to)
	die.rolled, die.rerolled = die.face, true
}

// choose finds the die that a log means by a face: the one that makes the re-roll legal and leaves the most open.
func (d *dice) choose(shown face, taken uint32, preferRerolled bool) int {
	best, bestScore := -1, 0
	for i, die := range d.all() {
		if taken&(1<<i) != 0 || die.face != shown && die.rolled != shown {
			continue
		}
		score := 1
		if die.face == shown {
			score++
		}
		if die.rerolled == preferRerolled {
			score += 2
		}
		if !die.fixed {
			score += 4
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// rerollWhole is a card that re-rolls every die of a roll. The new faces may follow in a "rolls" line.
func (m *Match) rerollWhole(c *card, d *dice, e *sentence) {
	switch {
	case d == nil:
	case e.to.n == 0:
		m.reroll = c.id
	default:
		m.rerollEvery(c, d, e)
	}
}

// rerollAll is the "rolls" line that follows such a card.
func (m *Match) rerollAll(c *card, e *sentence) {
	d := &m.attack.dice
	if m.roll.open {
		d = &m.roll.dice
	} else if m.attack.target == e.ship.id {
		d = &m.attack.defense
	}
	m.rerollEvery(c, d, e)
}

func (m *Match) rerollEvery(c *card, d *dice, e *sentence) {
	s, n := e.ship, d.rerollable()
	m.forbid(c.text.rule, e.to.n != n, "%s re-rolled %d dice with %s: it must re-roll all %d", s, e.to.n, c, n)
	if e.from.n > 0 {
		m.rerollDice(s, d, e, false)
		return
	}
	next := e.to.all()
	for i, die := range d.all() {
		if !die.fixed && len(next) > 0 {
			m.rerollDie(s, d, i, next[0], false)
			next = next[1:]
		}
	}
}
