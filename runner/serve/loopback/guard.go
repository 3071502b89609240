package loopback

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// A guard passes on the requests of the server's owner, and refuses the rest.
type guard struct {
	token string
	next  http.Handler
}

func (g guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	token, rest, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch {
	case !namesLoopback(r.Host):
		Refuse(w, r, http.StatusForbidden, "the Host header must name 127.0.0.1 or localhost")
	case fromAnotherSite(r):
		Refuse(w, r, http.StatusForbidden, "a web page cannot use this server")
	case subtle.ConstantTimeCompare([]byte(token), []byte(g.token)) != 1:
		Refuse(w, r, http.StatusForbidden, "the token is missing or wrong; use the whole address that the server printed")
	default:
		admitted := r.Clone(r.Context())
		admitted.URL = &url.URL{Path: "/" + rest, RawQuery: r.URL.RawQuery}
		admitted.RequestURI = admitted.URL.RequestURI()
		g.next.ServeHTTP(w, admitted)
	}
}

// namesLoopback is false for a site that has pointed its own name at this machine. Any port passes, for tunnels.
func namesLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "127.0.0.1" || strings.EqualFold(name, "localhost")
}

// fromAnotherSite reports whether a browser sent r for a page that this server did not serve.
func fromAnotherSite(r *http.Request) bool {
	ownOrigin := slices.Contains([]string{"", "http://" + r.Host}, r.Header.Get("Origin"))
	ownSite := slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site"))
	return !ownOrigin || !ownSite
}
