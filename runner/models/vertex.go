package models

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"regexp"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/gemini"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const (
	projectEnv  = "GOOGLE_CLOUD_PROJECT"
	locationEnv = "GOOGLE_CLOUD_LOCATION"
)

// A location becomes part of a host's name, and both it and a project's ID part of a path.
var (
	locationShape = regexp.MustCompile(`^[a-z]+(-[a-z0-9]+)*$`)
	projectShape  = regexp.MustCompile(`^[a-z0-9]+([-.:]+[a-z0-9]+)*$`)
)

func vertexLocation() (string, error) {
	location := cmp.Or(os.Getenv(locationEnv), "global")
	if !locationShape.MatchString(location) {
		return "", fmt.Errorf("%s is %q; it must be a location such as global or europe-west4", locationEnv, location)
	}
	return location, nil
}

// vertexEndpoint returns Vertex AI's own address for the user's location.
func vertexEndpoint() (endpoint, error) {
	location, err := vertexLocation()
	if err != nil {
		return endpoint{}, err
	}
	host := location + "-aiplatform.googleapis.com"
	switch location {
	case "global":
		host = "aiplatform.googleapis.com"
	case "us", "eu":
		host = "aiplatform." + location + ".rep.googleapis.com"
	}
	return endpoint{url: &url.URL{Scheme: "https", Host: host, Path: "/"}}, nil
}

func openVertex(model string, server web.Server) (chat.Provider, error) {
	location, err := vertexLocation()
	if err != nil {
		return nil, err
	}
	id := os.Getenv(projectEnv)
	if id == "" && !server.Custom {
		return nil, fmt.Errorf("vertex:%s needs a project; set %s", model, projectEnv)
	}
	if id != "" && !projectShape.MatchString(id) {
		return nil, fmt.Errorf("%s is %q; it must be a project's ID, such as my-project-123", projectEnv, id)
	}
	return gemini.NewVertex(model, server, gemini.Project{ID: id, Location: location})
}
