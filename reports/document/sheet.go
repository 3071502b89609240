package document

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// A Sheet is rows of strings and numbers for a spreadsheet, the header first. A nil cell is unknown.
type Sheet [][]any

// WriteCSV writes the sheet. Text that a spreadsheet would take for a formula gets a leading apostrophe.
func (s Sheet) WriteCSV(w io.Writer) error {
	records := make([][]string, len(s))
	for i, row := range s {
		for _, cell := range row {
			records[i] = append(records[i], field(cell))
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

func field(cell any) string {
	switch v := cell.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		v = Plain(v)
		if strings.IndexAny(strings.TrimLeftFunc(v, unicode.IsSpace), "=+-@") == 0 {
			return "'" + v
		}
		return v
	}
	return fmt.Sprint(cell)
}
