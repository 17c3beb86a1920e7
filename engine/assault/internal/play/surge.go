package play

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	surgeLimit = prohibition("ia.attack.surges", reference+"Surges",
		"An attacker can spend only the surges left in its results, one for each surge ability.")
	surgeAbility = prohibition("ia.attack.surge-ability", reference+"Surges",
		"A surge buys one of the attacker's own surge abilities, each at most once in an attack.")
	evades      = effect("ia.attack.evade", reference+"Attacks", "Each evade cancels one surge before any is spent.")
	surgeStrain = prohibition("ia.hero.surge-strain", reference+"Strain",
		"Once in each attack, a hero may spend a surge to recover 1 strain.")
)

// surgeList is a few surge abilities, held by value.
type surgeList struct {
	count uint8
	items [maxSurges]packedSurge
}

const maxSurges = 8

type packedSurge struct {
	kind      cards.EffectKind
	amount    uint8
	condition cards.Condition
	ability   cards.Ability
}

func (l *surgeList) add(s cards.Surge) {
	if l.count < maxSurges {
		l.items[l.count] = packedSurge{s.Kind, uint8(s.Amount), s.Condition, s.Ability}
		l.count++
	}
}

// All yields the abilities.
func (l *surgeList) All(yield func(cards.Surge) bool) {
	for _, s := range l.items[:l.count] {
		if !yield(cards.Surge{Kind: s.kind, Amount: int(s.amount), Condition: s.condition, Ability: s.ability}) {
			return
		}
	}
}

func (l *surgeList) times(wanted cards.Surge) (n int) {
	for s := range l.All {
		if s == wanted {
			n++
		}
	}
	return n
}

// strainSurge stands for a hero's recovery of strain, which is on no card.
var strainSurge = cards.NoAbility.Surge()

var spends = new(verb)

func init() {
	addSlots(slot{Name: "surges", Label: "EFFECTS", Read: readSurges, Write: writeSurges})
	spends.define(verb{answers: true, do: func(m *Match, s *sentence) {
		if !m.followsLooseDice(s) && m.ref.Forbids(surgeLimit, true) {
			m.illegal(surgeLimit, "%s spent a surge, but is not at that step of an attack", m.name(s.Who))
		}
	}}, wording{
		"{figure} (spends|uses) {n} surge/surges (for|on|to) {surges}",
		"Uses surge abilities: +1 damage, +2 Accuracy, Pierce 2, Blast 1, Cleave 3, Recover 2, Stun, Deadly, recover strain",
		"Inquisitor spends a surge for Cleave 3",
	}, wording{pattern: "{figure} (spends surge|spends surges|surges) (for|on|to) {surges}"})
}

var surgeWords = func() *phrase.Vocabulary[cards.Surge] {
	v := phrase.NewVocabulary[cards.Surge]("surge ability").
		Add(cards.AddDamage.Of(0), "damage", "dmg", "add damage").Add(cards.AddAccuracy.Of(0), "Accuracy", "acc", "add Accuracy").
		Add(cards.Pierce.Of(0), "Pierce").Add(cards.Blast.Of(0), "Blast").Add(cards.Cleave.Of(0), "Cleave").
		Add(cards.Recover.Of(0), "Recover", "recover damage").Add(strainSurge, "recover strain", "strain", "remove strain")
	for c := range cards.Condition(cards.ConditionKinds) {
		v.Add(c.Surge(), c.Keyword(), c.String(), "become "+c.String())
	}
	return v
}()

func readSurges(m *Match, words phrase.Words, s *sentence) error {
	for rest := words; len(rest) > 0; {
		var item phrase.Words
		item, rest = rest.CutItem()
		surge, err := m.readSurge(s.Who, item)
		if err != nil {
			return err
		}
		if s.Surges.count == maxSurges {
			return fmt.Errorf("a sentence can spend %d surges at most", maxSurges)
		}
		s.Surges.add(surge)
	}
	return nil
}

// shortSurges are the letters of a die's symbols, as in "+1d".
var shortSurges = map[byte]string{'d': "damage", 'a': "Accuracy"}

// readSurge reads a surge ability. Its amount may be left out.
func (m *Match) readSurge(who ID, words phrase.Words) (cards.Surge, error) {
	var room [4]phrase.Word
	name, amount := phrase.Words(room[:0]), 0
	for _, word := range words {
		word.Text = strings.TrimPrefix(word.Text, "+")
		if short := word.Text; len(short) == 2 && short[0] >= '1' && short[0] <= '9' && shortSurges[short[1]] != "" {
			name, amount = append(name, phrase.Split(shortSurges[short[1]])...), int(short[0]-'0')
		} else if n, ok := (phrase.Words{word}).Number(); ok && n > 0 && n <= mostSymbols {
			amount = n
		} else {
			name = append(name, word)
		}
	}
	if surge, ok := surgeWords.Find(name); ok && (surge != strainSurge || amount <= 1) {
		if surge.Kind < cards.Inflict {
			surge.Amount = amount
		}
		return surge, nil
	}
	if text, err := m.findAbility(who, words); err == nil {
		return text.Surge(), nil
	}
	_, err := surgeWords.Read(words)
	return cards.Surge{}, err
}

func writeSurges(_ *Match, s *sentence) (string, bool) {
	var names []string
	for surge := range s.Surges.All {
		names = append(names, surgeName(surge))
	}
	return strings.Join(names, ", "), len(names) > 0
}

func surgeName(surge cards.Surge) string {
	if surge == strainSurge || surge.Kind < cards.Inflict && surge.Amount == 0 {
		return surgeWords.Text(surge)
	}
	return surge.String()
}

// SurgeAbilities lists what the attacker can spend surges on.
func (m *Match) SurgeAbilities() []cards.Surge {
	own := m.printed().Surges
	own = own[:len(own):len(own)]
	for text := range each(m.Pieces[m.Attack.By].Abilities) {
		if a := &abilities[text]; a.lendsSurge != nil {
			if lent, ok := a.lendsSurge(m); ok && m.ref.Applies(a.rule) {
				own = append(own, lent)
			}
		}
	}
	return own
}

// SurgesLeft is how many more surges the attacker can spend. It is negative if it has spent too many.
func (m *Match) SurgesLeft() int {
	rolled, cancelled := m.surgeResults()
	return max(rolled-cancelled, 0) - int(m.Attack.Spent.count)
}

func (m *Match) surgeResults() (surges, cancelled int) {
	a := &m.Attack
	surges = max(a.Rolled.Total().Surge+a.Bonus.Surge, 0)
	if cancelled = max(a.Defended.Total().Evade+a.Bonus.Evade, 0); cancelled > 0 && surges > 0 && !m.ref.Applies(evades) {
		cancelled = 0
	}
	return surges, cancelled
}

func (m *Match) spend(s *sentence) {
	a := &m.Attack
	times := 1
	if s.Surges.count == 1 {
		times = min(max(s.N, 1), maxSurges)
	}
	if m.needsRoll(a.By, a.hasRolled, "spent a surge") {
		m.judgeSurgeCount(times * int(s.Surges.count))
	} else {
		a.overspent = true
	}
	for surge := range s.Surges.All {
		for range times {
			m.useSurge(surge)
		}
	}
}

// judgeSurgeCount judges the surges spent, with so many more. Evades rolled late can make too many of them.
func (m *Match) judgeSurgeCount(more int) {
	a := &m.Attack
	spent := int(a.Spent.count) + more
	if spent == 0 || a.faulty || more == 0 && a.overspent || !m.ref.Forbids(surgeLimit, m.SurgesLeft() < more) {
		return
	}
	a.overspent = true
	_, cancelled := m.surgeResults()
	changes, rules := a.explain(surgeCount)
	if cancelled > 0 {
		changes, rules = changes+changeSeparator+fmt.Sprintf("-%d for %s", cancelled, phrase.Count(cancelled, "evade", "evades")), append(rules, evades)
	}
	if rule, _ := m.eligible(a.By, a.On); rule != attackTarget && a.Bonus.Evade > 0 {
		rules = append(rules, rule)
	}
	m.illegalUnless(m.attackDoubt(), surgeLimit, "%s spent %s but has %d: %d rolled%s", m.name(a.By),
		phrase.Count(spent, "surge", "surges"), m.SurgesLeft()+int(a.Spent.count), a.Rolled.Total().Surge, changes).
		Citing(rules...).By(m.player(m.Pieces[a.By].Seat))
}

func (m *Match) useSurge(surge cards.Surge) {
	a, by := &m.Attack, &m.Pieces[m.Attack.By]
	// A hero with no Recover of his own can only mean strain by it.
	if surge.Kind == cards.Recover && surge.Amount <= 1 && by.Kind == Hero && m.diceDoubt() == "" &&
		!slices.ContainsFunc(m.SurgeAbilities(), func(has cards.Surge) bool { return has.Kind == cards.Recover }) {
		surge = strainSurge
	}
	if surge == strainSurge {
		if m.ref.Forbids(surgeStrain, by.Kind != Hero) {
			m.illegal(surgeStrain, "%s spent a surge to recover strain, which only a hero can do", by.Name)
		} else if m.ref.Forbids(surgeStrain, a.Spent.times(surge) > 0) {
			m.illegal(surgeStrain, "%s spent a second surge to recover strain in one attack", by.Name)
		}
		a.Spent.add(surge)
		m.recoverStrain(a.By, 1)
		return
	}
	// An ability that lends a surge ability may be named in its place.
	if lend := abilities[surge.Ability].lendsSurge; lend != nil {
		surge, _ = lend(m)
	}
	surge = m.judgeSurge(surge)
	a.Spent.add(surge)
	a.gain(surge)
	if text := &abilities[surge.Ability]; text.surge != nil && m.ref.Applies(text.rule) {
		text.surge(m)
	}
}

// judgeSurge judges whether the attacker has a surge ability left to use, and fills in an amount that was left out.
func (m *Match) judgeSurge(surge cards.Surge) cards.Surge {
	a, own := &m.Attack, m.SurgeAbilities()
	copies := 0
	for _, has := range own {
		if surge.Amount == 0 && has.Kind == surge.Kind && has.Kind < cards.Inflict {
			surge.Amount = has.Amount
		}
		if has == surge {
			copies++
		}
	}
	if unknown := m.diceDoubt(); unknown != "" {
		m.unverified(surgeAbility, "The surge abilities of %s cannot be checked: %s", m.name(a.By), unknown)
		return surge
	}
	switch {
	case m.ref.Forbids(surgeAbility, copies == 0):
		names := make([]string, len(own))
		for i, has := range own {
			names[i] = has.String()
		}
		if len(names) == 0 {
			names = []string{"none"}
		}
		m.illegal(surgeAbility, "%s has no surge ability %s: it has %s", m.name(a.By), surgeName(surge), phrase.Join(names, "and"))
	case copies > 0 && m.ref.Forbids(surgeAbility, a.Spent.times(surge) >= copies):
		m.illegal(surgeAbility, "%s has already used the surge ability %s in this attack", m.name(a.By), surge)
	}
	return surge
}
