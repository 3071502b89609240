package gemini

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/models/internal/batch"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

// Requests go in a file, since the SDK would rewrite those that it is given inline.
var batchLayout = batch.Layout{Before: `{"key":"{id}","request":`, After: "}\n"}

type batches struct {
	client *genai.Client
	model  string
}

// NewBatches returns a model's Batch API, on the Developer API at server.
func NewBatches(model string, server web.Server) (batch.Service, error) {
	client, err := newClient(&genai.ClientConfig{
		APIKey:      cmp.Or(server.Key, noKey),
		Backend:     genai.BackendGeminiAPI,
		HTTPClient:  server.DownloadClient(),
		HTTPOptions: genai.HTTPOptions{BaseURL: server.URL, APIVersion: betaVersion},
	})
	return batches{client: client, model: model}, err
}

// Traits limits the requests too, though the service does not, because the SDK reads all their results at once.
func (batches) Traits() batch.Traits { return batch.Traits{Requests: 50_000, Bytes: 2_000_000_000} }

func (b batches) Prepare(ctx context.Context, job *batch.Job, input batch.Input) error {
	lines, _ := input.Open(batchLayout)
	file, err := b.client.Files.Upload(ctx, lines, &genai.UploadFileConfig{MIMEType: "jsonl", DisplayName: job.Tag})
	if err != nil {
		return err
	}
	job.File = file.Name
	return nil
}

func (b batches) Create(ctx context.Context, job batch.Job, _ batch.Input) (string, error) {
	source := &genai.BatchJobSource{FileName: job.File}
	created, err := b.client.Batches.Create(ctx, b.model, source, &genai.CreateBatchJobConfig{DisplayName: job.Tag})
	if err != nil {
		return "", err
	}
	return created.Name, nil
}

func (b batches) Find(ctx context.Context, job batch.Job) ([]string, error) {
	for listed, err := range b.client.Batches.All(ctx) {
		if err != nil {
			return nil, err
		}
		if listed.DisplayName == job.Tag {
			return []string{listed.Name}, nil
		}
	}
	return nil, nil
}

func (b batches) Status(ctx context.Context, name string) (batch.Status, error) {
	got, err := b.client.Batches.Get(ctx, name, nil)
	if err != nil {
		return batch.Status{}, err
	}
	status := batch.Status{Ended: true}
	if got.Dest != nil && got.Dest.FileName != "" {
		status.Outputs = []string{got.Dest.FileName}
	}
	switch got.State {
	case "":
		return status, batch.ErrNoStatus
	case genai.JobStateSucceeded:
		if status.Outputs == nil {
			return status, errors.New("the batch has succeeded, and names no file of results yet")
		}
	case genai.JobStateExpired:
		status.Stopped = "expired"
	case genai.JobStateCancelled:
		status.Stopped = "cancelled"
	case genai.JobStateFailed:
		status.Refusal = "it failed; Google AI Studio may say why" // the SDK leaves the reason out
	default:
		status.Ended = false
	}
	return status, nil
}

func (b batches) Results(ctx context.Context, _ string, status batch.Status) ([]batch.Result, error) {
	if status.Outputs == nil {
		return nil, nil
	}
	file := genai.NewDownloadURIFromFile(&genai.File{DownloadURI: status.Outputs[0]})
	lines, err := b.client.Files.Download(ctx, file, nil)
	if err != nil {
		return nil, err
	}
	return batch.ReadResults[resultLine](bytes.NewReader(lines))
}

// A resultLine is one of a batch's file of results.
type resultLine struct {
	Key      string
	Response json.RawMessage
	Error    struct {
		Code    int
		Message string
	}
}

func (l resultLine) Result() batch.Result {
	if l.Response == nil {
		return batch.Result{ID: l.Key, Failure: fmt.Sprintf("error %d: %s", l.Error.Code, l.Error.Message)}
	}
	return batch.Result{ID: l.Key, Body: l.Response}
}

func (b batches) Delete(ctx context.Context, file string) error {
	_, err := b.client.Files.Delete(ctx, file, nil)
	return err
}
