package cards

// OfficialDeployments names the published Deployment cards, so that a real card that is not built in can be told from
// a typing mistake. Each stands at the number that Tabletop Admiral's links give it; unused numbers are empty.
// A subtitle follows a comma where two cards share a name.
var OfficialDeployments = [...]string{
	1: "Luke Skywalker, Hero of the Rebellion", 2: "Han Solo", 3: "Elite Rebel Saboteur", 4: "Elite Rebel Trooper",
	5: "Gideon Argus", 6: "General Weiss", 7: "Agent Blaise", 8: "Elite Alliance Ranger", 9: "Alliance Ranger",
	10: "Elite Alliance Smuggler", 11: "Alliance Smuggler", 12: "Elite Bantha Rider", 13: "Boba Fett", 14: "Bossk",
	15: "Captain Terro", 16: "Elite Dewback Rider", 17: "Chewbacca", 18: "Elite AT-ST", 19: "Darth Vader",
	20: "Diala Passil", 21: "Elite E-Web Engineer", 22: "E-Web Engineer", 23: "Fenn Signis", 24: "Gaarkhan",
	25: "Elite Imperial Officer", 26: "Imperial Officer", 27: "Jyn Odan", 28: "Mak Eshka'rey", 29: "Elite Nexu",
	30: "Nexu", 31: "Probe Droid", 32: "Royal Guard", 33: "Elite Stormtrooper", 34: "Stormtrooper",
	35: "Elite Trandoshan Hunter", 36: "Trandoshan Hunter", 37: "Dengar", 38: "Elite Echo Base Trooper",
	39: "Echo Base Trooper", 40: "General Sorin", 41: "Greedo", 42: "Elite Hired Gun", 43: "Hired Gun",
	44: "IG-88", 45: "Elite ISB Infiltrator", 46: "ISB Infiltrator", 47: "Elite Gamorrean Guard",
	48: "Gamorrean Guard", 49: "Elite Jet Trooper", 50: "Jet Trooper", 51: "Onar Koma", 52: "Elite Rancor",
	53: "Shyla Varad", 54: "Vinto Hreeda", 55: "Elite Weequay Pirate", 56: "Weequay Pirate", 57: "Kayn Somos",
	58: "Lando Calrissian", 59: "Leia Organa", 60: "Luke Skywalker, Jedi Knight", 61: "Obi-Wan Kenobi",
	62: "C-3PO", 63: "R2-D2", 64: "Rebel Saboteur", 65: "Rebel Trooper", 66: "Elite HK Assassin Droid",
	67: "HK Assassin Droid", 68: "Loku Kanoloa", 69: "MHD-19", 70: "Elite SC2-M Repulsor Tank",
	71: "Elite Snowtrooper", 72: "Snowtrooper", 73: "Verena Talos", 74: "Elite Wampa", 75: "Wampa",
	76: "Royal Guard Champion", 77: "Davith Elso", 78: "Murne Rin", 79: "Elite Ugnaught Tinkerer",
	80: "Ugnaught Tinkerer", 81: "Elite Wing Guard", 82: "Wing Guard", 83: "The Grand Inquisitor",
	84: "Biv Bodhrik", 85: "Elite Heavy Stormtrooper", 86: "Heavy Stormtrooper", 87: "Saska Teft",
	88: "Elite Tusken Raider", 89: "Tusken Raider", 90: "Elite Wookiee Warrior", 91: "Wookiee Warrior",
	92: "Zillo Technique", 93: "Survivalist", 94: "Smuggler's Run", 95: "Beast Tamer", 96: "Explosive Armaments",
	97: "Headhunter", 98: "Feeding Frenzy", 99: "Balance of the Force", 100: "Devious Scheme", 101: "First Strike",
	102: "Rebel High Command", 103: "Temporary Alliance, Hired Guns", 104: "Temporary Alliance, A Common Enemy",
	105: "Vader's Finest", 106: "Punishing Strike", 107: "Combat Suit", 108: "The General's Ranks",
	109: "Prey on the Weak", 110: "Last Resort", 111: "Cross-Training", 112: "Rule by Fear",
	113: "On a Diplomatic Mission", 114: "Channel the Force", 115: "Targeting Computer", 116: "Under Duress",
	117: "Advanced Com Systems", 118: "Fury of Kashyyyk", 120: "Jabba the Hutt", 121: "Black Market",
	122: "Heroic Effort", 123: "Elite Probe Droid", 124: "Indentured Jester", 125: "Elite Royal Guard",
	126: "Unshakable", 128: "Motivation", 129: "Hera Syndulla", 130: "Scavenged Weaponry", 131: "BT-1",
	132: "C1-10P", 133: "0-0-0", 134: "Jawa Scavenger", 135: "Focused on the Kill", 136: "Elite Jawa Scavenger",
	138: "Ko-Tun Feralo", 139: "Driven by Hatred", 140: "Maul", 141: "Emperor Palpatine", 142: "Ahsoka Tano",
	143: "Trusted Ally", 144: "Elite AT-DP", 145: "Sentry Droid", 146: "Clawdite Shapeshifter", 147: "Drokkatta",
	148: "Jarrod Kelvin", 149: "Rogue Smuggler", 150: "Wookiee Avenger", 151: "Riot Trooper",
	152: "Elite Clawdite Shapeshifter", 153: "Elite Riot Trooper", 154: "Elite Sentry Droid", 157: "Zeb Orrelios",
	158: "Tress Hacnua", 159: "Elite Loth-cat", 160: "Loth-cat", 161: "CT-1701", 162: "Death Trooper",
	163: "Elite Death Trooper", 164: "Kanan Jarrus", 165: "Ezra Bridger", 166: "Doubt", 167: "Sabine Wren",
	169: "Extra Armor", 170: "Hondo Ohnaka", 171: "Lie in Ambush", 172: "Spectre Cell", 173: "Thrawn",
	174: "Heavy Fire",
}

// OfficialUpgrade reports whether the card at that number of [OfficialDeployments] is a skirmish upgrade.
func OfficialUpgrade(number int) bool {
	switch number {
	case 121, 122, 124, 126, 128, 130, 135, 139, 143, 149, 150, 166, 169, 171, 172, 174:
		return true
	}
	return 92 <= number && number <= 118
}
