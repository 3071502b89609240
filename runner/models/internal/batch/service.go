package batch

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Service is one model's batch API. Its methods do not retry, and return the SDK's errors.
type Service interface {
	Traits() Traits
	// Prepare does what must come before Create and costs nothing, and notes it in job.
	Prepare(ctx context.Context, job *Job, input Input) error
	// Create starts the batch, and returns the provider's name for it.
	Create(ctx context.Context, job Job, input Input) (string, error)
	// Find names the batches that Create may have made of job.
	Find(ctx context.Context, job Job) ([]string, error)
	Status(ctx context.Context, name string) (Status, error)
	// Results returns those of a batch that has ended, in any order.
	Results(ctx context.Context, name string, status Status) ([]Result, error)
	// Delete removes the file of a [Job], or one in a status's Leftovers.
	Delete(ctx context.Context, file string) error
}

// Traits are what differs among services.
type Traits struct {
	// Requests and Bytes are the most that one batch takes.
	Requests int
	Bytes    int64
	// Untagged says that a batch cannot carry its job's tag, so that Find may name other people's batches too.
	Untagged bool
}

// A Job is a batch before the provider has named it.
type Job struct {
	// Tag is unique, and is made of lower-case letters, digits and dashes.
	Tag      string   `json:"tag"`
	API      chat.API `json:"api,omitempty"`
	Requests int      `json:"requests"`
	// File is the uploaded input, for a service that takes a file.
	File string `json:"file,omitempty"`
	// After is when the provider's latest batch was made, by its own clock, for a service that is Untagged.
	After time.Time `json:"after,omitzero"`
}

// A Status says how far a batch is.
type Status struct {
	Ended bool
	// Answered counts the requests that have ended, if the provider tells.
	Answered int
	// Stopped says why a batch ended before its requests did, such as "expired".
	Stopped string
	// Refusal says why the provider will not run the batch. QueueFull is set if it may when it has less to do.
	Refusal   string
	QueueFull bool
	// Outputs are the files that hold the results, and Leftovers those to delete after reading them.
	Outputs, Leftovers []string
}

// ErrNoStatus is for an answer that does not say how far a batch is.
var ErrNoStatus = errors.New("the server's answer is not a batch")

// A Result is the end of one request.
type Result struct {
	ID string
	// Body is what a direct call would have got. If it is empty, Failure says why.
	Body    []byte
	Failure string
}

// ReadResults reads JSON lines of a provider's type L.
func ReadResults[L interface{ Result() Result }](r io.Reader) ([]Result, error) {
	var results []Result
	for decoder := json.NewDecoder(r); ; {
		var line L
		err := decoder.Decode(&line)
		if errors.Is(err, io.EOF) {
			return results, nil
		}
		if err != nil {
			return nil, err
		}
		result := line.Result()
		if result.ID == "" {
			return nil, errors.New("a result has no id")
		}
		results = append(results, result)
	}
}
