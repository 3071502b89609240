package child

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/shlex"
)

// split divides a command as a shell would.
func split(command string) ([]string, error) {
	if filepath.Separator == '\\' { // on Windows a backslash escapes nothing
		command = strings.ReplaceAll(command, `\`, `\\`)
	}
	words, err := shlex.Split(command)
	if err != nil || len(words) == 0 {
		return nil, errors.New("it is not a command; check its quotes")
	}
	return words, nil
}

// Words returns the words of a command, and after a quoted one, as in sh -c "…", the words inside it.
func Words(command string) []string {
	words, err := split(command)
	if err != nil {
		return strings.Fields(command)
	}
	var all []string
	for _, word := range words {
		all = append(all, word)
		if strings.Contains(word, " ") && word != command {
			all = append(all, Words(word)...)
		}
	}
	return all
}

var (
	// interpreter matches programs that only run the agent, and differ from machine to machine.
	interpreter = regexp.MustCompile(`^(python[\d.]*|py|uvx?|poetry|conda|node|npx|npm|deno|bun|tsx` +
		`|ruby|perl|php|java|dotnet|go|cargo|(ba|z|da)?sh|pwsh|powershell|cmd|env|docker|podman|ssh)(\.exe)?$`)
	// outputFlag matches what comes before a file that the agent writes.
	outputFlag = regexp.MustCompile(`^(--?[\w-]*\b(log|logfile|out|output|trace|cache)(-file|-path)?|\d?>>?)$`)
	sources    = []string{".py", ".go", ".js", ".mjs", ".cjs", ".ts", ".rb", ".rs", ".sh"}
)

// Files returns the digest of each file that command names when it runs in dir:
// its program, its arguments, and the source files directly in a folder that is
// an argument. It leaves out interpreters, empty files and logs.
func Files(command, dir string) (map[string]string, error) {
	digests := map[string]string{}
	for name, path := range namedFiles(Words(command), dir) {
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
			continue
		}
		if digests[name], err = digestFile(path); err != nil {
			return nil, fmt.Errorf("reading a file that the agent's command names: %w", err)
		}
	}
	return digests, nil
}

// namedFiles returns the path of all that might be a file, by its name in the command.
func namedFiles(words []string, dir string) map[string]string {
	paths := map[string]string{}
	add := func(name string) {
		paths[name] = name
		if !filepath.IsAbs(name) {
			paths[name] = filepath.Join(dir, name)
		}
	}
	for i, word := range words {
		before := words[max(i-1, 0)]
		if flag, value, ok := strings.Cut(word, "="); ok {
			before = flag
			word = value
		}
		if before == "-m" { // Python's module or package
			word = strings.ReplaceAll(word, ".", "/")
			add(word + ".py")
		}
		isOutput := outputFlag.MatchString(before) || filepath.Ext(word) == ".log" || strings.HasPrefix(word, "/dev/")
		if word == "" || isOutput || interpreter.MatchString(filepath.Base(word)) {
			continue
		}
		add(word)
		entries, _ := fs.ReadDir(os.DirFS(paths[word]), ".") // most words are no folder
		for _, entry := range entries {
			if slices.Contains(sources, filepath.Ext(entry.Name())) {
				add(word + "/" + entry.Name())
			}
		}
		if i == 0 && filepath.Base(word) == word {
			paths[word], _ = exec.LookPath(word)
		}
	}
	return paths
}

func digestFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%.12x", hash.Sum(nil)), err
}
