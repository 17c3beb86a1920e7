package plain

import "bytes"

// foreignKinds are the files that people hand in by mistake. The first match names the file.
var foreignKinds = []struct {
	prefix, holds, name string
}{
	{"%PDF-", "", "a PDF"},
	{"PK\x03\x04", "savedGame", "a VASSAL log or saved game"},
	{"PK\x03\x04", "moduledata", "a VASSAL log or saved game"},
	{"PK\x03\x04", "savedata", "a VASSAL log or saved game"},
	{"PK\x03\x04", "word/", "a Word document"},
	{"PK\x03\x04", "xl/", "an Excel workbook"},
	{"PK\x03\x04", "opendocument", "an OpenDocument file"},
	{"PK\x03\x04", "[Content_Types]", "a Word document or another Office file"},
	{"PK\x03\x04", "", "a zip archive"},
	{"!VCSK", "", "a VASSAL log or saved game"},
	{"\xd0\xcf\x11\xe0", "", "a Word document or another Office file"},
	{`{\rtf`, "", "a rich text (RTF) document"},
	{"\x89PNG", "", "a PNG image"},
	{"\xff\xd8\xff", "", "a JPEG image"},
	{"GIF8", "", "a GIF image"},
	{"\x1f\x8b", "", "gzip inside gzip"},
	{"\xfd7zXZ", "", "an xz archive"},
	{"7z\xbc\xaf", "", "a 7-Zip archive"},
	{"\x7fELF", "", "a program"},
}

func foreignKind(head []byte) string {
	for _, kind := range foreignKinds {
		if bytes.HasPrefix(head, []byte(kind.prefix)) && bytes.Contains(head, []byte(kind.holds)) {
			return kind.name
		}
	}
	return ""
}

// isBinary tolerates a stray control character, which then costs only its own line.
func isBinary(head []byte) bool {
	const sample, oneIn = 1024, 20
	head = head[:min(len(head), sample)]
	controls := 0
	for _, b := range head {
		if b < ' ' && (b < '\t' || b > '\r') && b != '\x1b' {
			controls++
		}
	}
	return controls*oneIn > len(head)
}
