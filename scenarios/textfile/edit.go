package textfile

import (
	"bytes"
	"fmt"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

var encodingsByMark = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// EncodeLike undoes [Read]: it returns text in the encoding, and with the line
// ends, of the file whose bytes are original.
func EncodeLike(original, text []byte) ([]byte, error) {
	saved := encoding.Nop
	for mark, e := range encodingsByMark {
		if bytes.HasPrefix(original, []byte(mark)) {
			saved = e
		}
	}
	decoded, err := saved.NewDecoder().Bytes(original)
	if err != nil {
		return nil, err
	}
	for _, end := range []string{"\r\n", "\r"} {
		if bytes.Contains(decoded, []byte(end)) {
			text = bytes.ReplaceAll(text, []byte("\n"), []byte(end))
			break
		}
	}
	return saved.NewEncoder().Bytes(text)
}

// ReplaceJSONRows returns text with added in place of the [JSONRows] that are
// outdated, or at the end if none is. The other rows stay as they were written.
// It refuses a list that cannot be read to its end; the error begins with the line.
func ReplaceJSONRows(text []byte, outdated func(row []byte) bool, added [][]byte) ([]byte, error) {
	return rewrite(text, added, func(rows, added [][]byte) [][]byte {
		at := slices.IndexFunc(rows, outdated)
		if at < 0 {
			return append(rows, added...)
		}
		return slices.Insert(slices.DeleteFunc(rows, outdated), at, added...)
	})
}

// SpliceJSONRows is [ReplaceJSONRows] for the one row at an index. Past the last row, it only adds.
func SpliceJSONRows(text []byte, index int, added ...[]byte) ([]byte, error) {
	return rewrite(text, added, func(rows, added [][]byte) [][]byte {
		passed := 0
		for i, written := range rows {
			if isBlank(written) {
				continue
			}
			if passed == index {
				return slices.Replace(rows, i, i+1, added...)
			}
			passed++
		}
		return append(rows, added...)
	})
}

// rewrite has edit change the lines of text, or the elements of its list. It passes added on in the same form.
func rewrite(text []byte, added [][]byte, edit func(rows, added [][]byte) [][]byte) ([]byte, error) {
	if !IsJSONList(text) {
		var lines [][]byte
		if len(text) > 0 {
			lines = bytes.Split(bytes.TrimSuffix(text, []byte("\n")), []byte("\n"))
		}
		return append(bytes.Join(edit(lines, added), []byte("\n")), '\n'), nil
	}
	start := bytes.IndexByte(text, '[') + 1
	end := start
	var kept [][]byte // each with the space before it
	for _, row := range JSONRows(text) {
		if row.Err != nil {
			return nil, fmt.Errorf("%d: %w", row.Line, row.Err)
		}
		gap, _, _ := bytes.Cut(text[end:], row.JSON)
		kept = append(kept, slices.Concat(bytes.ReplaceAll(gap, []byte(","), nil), row.JSON))
		end += len(gap) + len(row.JSON)
	}
	var onOwnLines [][]byte
	for _, row := range added {
		onOwnLines = append(onOwnLines, slices.Concat([]byte("\n"), row))
	}
	return slices.Concat(text[:start], bytes.Join(edit(kept, onOwnLines), []byte(",")), text[end:]), nil
}
