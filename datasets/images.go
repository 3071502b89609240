package datasets

import (
	"cmp"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets/internal/formats"
)

// images are the screenshots and window lists that a dataset's rows may name.
type images struct {
	folder
	// embedded, if set, is used in place of the folder.
	embedded fs.FS
	// unpacked, if set, holds the pictures that were inside the dataset's files.
	unpacked *formats.Pictures

	// found holds the name in the folder for each name that a row gave, or "" if it has none.
	found map[wanted]string
	// claims holds the path from elsewhere that each file stands for.
	claims map[string]string
	// listings holds the names in each folder that was searched in any letter case, by their lower case.
	listings map[string]map[string][]string
}

// A wanted screenshot is its path as written. MMBench-GUI leaves the platform's folder out of that.
type wanted struct{ path, platform string }

func wantedBy(r row) wanted {
	switch {
	case r.public != nil:
		return wanted{r.public.Image(), string(r.public.Platform)}
	case r.own != nil:
		return wanted{path: r.own.Image}
	}
	return wanted{}
}

// Open implements [fs.FS].
func (m *images) Open(name string) (fs.File, error) {
	switch {
	case m.embedded != nil:
		return m.embedded.Open(name)
	case m.isUnpacked(name):
		return m.unpacked.Open(name)
	}
	return m.folder.Open(name)
}

func (m *images) isUnpacked(name string) bool { return m.unpacked != nil && m.unpacked.Has(name) }

// imageOf returns the name under which m has a row's screenshot, or else the row's own name for it.
func (m *images) imageOf(r row) string {
	w := wantedBy(r)
	if m.embedded != nil || m.isUnpacked(w.path) || m.find(w) == "" {
		return w.path
	}
	return m.find(w)
}

func (m *images) find(w wanted) string {
	if name, searched := m.found[w]; searched {
		return name
	}
	if m.found == nil {
		m.found = map[wanted]string{}
	}
	m.found[w] = ""
	for _, name := range m.namesFor(w) {
		if existing := m.existing(name); existing != "" && m.claim(existing, w) {
			m.found[w] = existing
			break
		}
	}
	return m.found[w]
}

// claim reports whether a file may stand for w. Two paths from elsewhere that only end alike are two pictures.
func (m *images) claim(file string, w wanted) bool {
	origin := w.path
	if isAddress(origin) {
		origin = namesAtAddress(origin)[0] // without a query that only signs it
	} else if !absolutePath.MatchString(origin) || m.inside(origin) == file {
		return true
	}
	if m.claims == nil {
		m.claims = map[string]string{}
	}
	m.claims[file] = cmp.Or(m.claims[file], origin)
	return strings.EqualFold(m.claims[file], origin)
}

var (
	absolutePath = regexp.MustCompile(`^([A-Za-z]:)?/`)
	address      = regexp.MustCompile(`^([a-z0-9]+://|/data/(upload|local-files)/)`)
	// uploadPrefix is what Label Studio puts before the name of a file that was uploaded to it.
	uploadPrefix = regexp.MustCompile(`^[0-9a-f]{8}-`)
)

// isAddress reports whether name is a URL, whole or as Label Studio writes its own.
func isAddress(name string) bool { return address.MatchString(name) }

// namesFor returns the names that a screenshot may have in the folder, the likeliest first.
func (m *images) namesFor(w wanted) []string {
	switch {
	case isAddress(w.path):
		return namesAtAddress(w.path)
	case absolutePath.MatchString(w.path):
		return append([]string{m.inside(w.path)}, moved(w.path)...)
	case w.platform != "":
		return []string{w.path, path.Join(w.platform, w.path)}
	}
	return []string{w.path}
}

// namesAtAddress returns the ends of a URL's path, the longest first.
func namesAtAddress(written string) []string {
	u, err := url.Parse(written)
	if err != nil {
		return nil
	}
	if local := u.Query().Get("d"); local != "" {
		u.Path = local
	}
	return append(endsOf(tidyPath(u.Path)), uploadPrefix.ReplaceAllString(path.Base(u.Path), ""))
}

func endsOf(name string) []string {
	var ends []string
	for more := true; more; {
		ends = append(ends, name)
		_, name, more = strings.Cut(name, "/")
	}
	return ends
}

// inside returns an absolute path that leads into the folder as a relative one, and any other as it is.
func (m *images) inside(name string) string {
	if m.embedded != nil || !absolutePath.MatchString(name) {
		return name
	}
	relative, err := filepath.Rel(resolved(m.path(".")), filepath.Join(resolved(filepath.Dir(name)), filepath.Base(name)))
	if err != nil || !filepath.IsLocal(relative) {
		return name
	}
	return filepath.ToSlash(relative)
}

// resolved returns the absolute path of dir without links, as far as it can.
func resolved(dir string) string {
	dir, _ = filepath.Abs(dir)
	if plain, err := filepath.EvalSymlinks(dir); err == nil {
		return plain
	}
	return dir
}

// moved returns the names that an absolute path of another machine may have here.
func moved(name string) []string {
	if _, err := os.Lstat(name); err == nil {
		return nil
	}
	return endsOf(name)
}

// existing returns the folder's file of that name, or else its only one in another letter case, or else "".
func (m *images) existing(name string) string {
	if !fs.ValidPath(name) || name == "." {
		return ""
	}
	if _, err := os.Lstat(m.path(name)); err == nil {
		return name
	}
	found := "."
	for element := range strings.SplitSeq(name, "/") {
		matches := m.listing(found)[strings.ToLower(element)]
		if !slices.Contains(matches, element) && len(matches) != 1 {
			return ""
		}
		found = path.Join(found, matches[max(0, slices.Index(matches, element))])
	}
	return found
}

func (m *images) listing(dir string) map[string][]string {
	if m.listings == nil {
		m.listings = map[string]map[string][]string{}
	}
	if m.listings[dir] == nil {
		m.listings[dir] = map[string][]string{}
		entries, _ := os.ReadDir(m.path(dir)) // one that cannot be read holds nothing
		for _, e := range entries {
			lower := strings.ToLower(e.Name())
			m.listings[dir][lower] = append(m.listings[dir][lower], e.Name())
		}
	}
	return m.listings[dir]
}

// findImages returns the first of candidates that has the most of the rows' screenshots.
func findImages(candidates []folder, sources []source) *images {
	var best *images
	most := -1
	for _, f := range candidates {
		m := &images{folder: f}
		count, all := m.count(sources)
		if count > most {
			best = m
			most = count
		}
		if count == all {
			break
		}
	}
	return best
}

func (m *images) count(sources []source) (found, all int) {
	for _, s := range sources {
		all += len(s.rows)
		for _, r := range s.rows {
			if m.find(wantedBy(r)) != "" {
				found++
			}
		}
	}
	return found, all
}
