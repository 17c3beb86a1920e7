package cards

// Ability names one piece of card text that the engine models.
type Ability uint8

// Unmodelled stands for any text that we do not model: whatever could depend on it is unverified.
const (
	NoAbility Ability = iota
	Unmodelled

	// Imperial groups of the core box.

	Order                         // Action: another friendly figure within 2 spaces performs a move; in a skirmish it gains 2 movement points.
	OrderFirstPrinting            // Action: as Order, but a whole move in a skirmish too.
	ExecutiveOrder                // Action: another friendly figure within 2 spaces may move or attack.
	Cower                         // Defending beside a friend: may reroll 1 defense die.
	Sentinel                      // +1 block for a friendly non-Guardian whose targeted space is adjacent; one an attack.
	Protector                     // As Sentinel, but for Guardians too.
	Vengeance                     // Focused when an adjacent friendly non-Guardian is defeated.
	VengeanceFirstPrinting        // As Vengeance, but for Guardians too.
	ForwardVengeance              // As Vengeance, and may move 1 space.
	ForwardVengeanceFirstPrinting // As Forward Vengeance, but for Guardians too.
	SquadTraining                 // Attacking beside another friendly Trooper: may reroll 1 attack die.
	LastStand                     // When defeated, another figure of the group becomes Focused.
	Tripod                        // In its own activation it may leave its space or attack, not both.
	Assault                       // May spend both actions on attacks.
	SelfDestruct                  // End of round, optional: a red die's damage to everything adjacent, then defeated.
	TargetingComputer             // Attacking: may reroll 1 attack die.

	// Villains.

	ShockingPalm      // Surge: the attack misses and the defender is Stunned.
	InvasiveProcedure // Action: an adjacent figure takes 1 damage, 1 strain and Bleeding; the user is Focused.
	Unnerving         // As his activation ends, adjacent hostile figures are Weakened.
	MissileSalvo      // Action: up to 3 ranged attacks on different targets, with blue, red or yellow once each and +3 Accuracy.
	Assassin          // Focused before each attack that he declares.
	LightsaberThrow   // Action: a ranged attack with red and yellow and +3 Accuracy.
	Deadly            // Surge: -1 dodge.
	Defensive         // Defending: +1 block if he rolled none.

	// Skirmish upgrades.

	TrustedAlly        // Exhaust for a nearby friend's attack reroll, or to heal or cure an adjacent friend.
	AdvancedComSystems // The bearer's abilities for adjacent friends, or those within 2 spaces, reach 3.

	// Command cards.

	EerieVisage      // Action: hostile figures that see 0-0-0 take 1 strain and are Weakened.
	BallisticsMatrix // Stays on BT-1; exhaust it so that figures do not block one attack's line of sight.
	TerminalProtocol // A green die's damage to all else on or beside the Droid's space, then it is defeated.
	SharedExperience // 3 movement points for Focused; re-drawn when a friendly Droid or Vehicle is defeated.
	BraceForImpact   // Defending: one more black die.
	HuntThemDown     // A Lightsaber Throw gains +2 Accuracy and Cleave 2.
	DeadlyPrecision  // The figure's attacks have -1 dodge for the rest of the round.
	ForceRush        // Gain 2 movement points.

	// Agenda cards.

	AgendaEtiquetteAndTorture // Makes the side mission active.
	AgendaInvasiveProcedure   // Lends the activating figure Invasive Procedure.
	AgendaMissileSalvo        // Lends the activating figure Missile Salvo, Focused before each shot.
	AgendaCornered            // Makes the side mission active.
	TargetedByTheEmpire       // End of round: the Inquisitor deploys free to hunt one hero.
	WhenTheyLeastExpectIt     // A Hunter that deploys is Focused and may move.

	// Items.

	ElectrostaffChoice // On declaring: the attack may gain Reach or Cleave 2.

	// Heroes.

	PreciseStrike  // 2 strain, once an activation: a melee attack removes 1 defense die.
	Foresight      // 1 strain: reroll 1 defense die.
	HavocShot      // 1 strain: a ranged attack gains Blast 1.
	LoneWolf       // Recovers 1 strain on ending an activation with no friend adjacent.
	Charge         // Action and 2 strain: move up to Speed spaces, then may make a melee attack.
	Rage           // Focused after an attack deals him 3 or more damage.
	CommandAbility // Action and 2 strain: another friendly figure within 3 spaces may move or attack.
	DisablingShot  // His ranged attacks have surge: Stun.
	QuickDraw      // 2 strain: a Pistol attack on a hostile figure as its activation starts.
	Opportunist    // An attack that deals damage earns her a step of 1 space.
	Ambush         // 1 strain: Pierce 2 against a target that cannot see him.
	Covert         // Hostile figures 4 or more spaces away neither see him nor are blocked by him.

	abilityCount
)
