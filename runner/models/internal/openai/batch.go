package openai

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	sdk "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/shared"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/batch"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const (
	tagKey = "focusbench"
	// inputLife ends an upload that a killed run never deletes. A batch needs its file for a day.
	inputLife = 3 * 24 * time.Hour
)

type batches struct {
	service sdk.BatchService
	files   sdk.FileService
}

// NewBatches returns the Batch API at server.
func NewBatches(_ string, server web.Server) (batch.Service, error) {
	return &batches{service: sdk.NewBatchService(Options(server)...), files: sdk.NewFileService(Options(server)...)}, nil
}

func (*batches) Traits() batch.Traits { return batch.Traits{Requests: 50_000, Bytes: 200_000_000} }

func endpointOf(job batch.Job) sdk.BatchNewParamsEndpoint {
	if job.API == chat.Responses {
		return sdk.BatchNewParamsEndpointV1Responses
	}
	return sdk.BatchNewParamsEndpointV1ChatCompletions
}

func (b *batches) Prepare(ctx context.Context, job *batch.Job, input batch.Input) error {
	layout, contentType := uploadForm(*job)
	body, size := input.Open(layout)
	file, err := b.files.New(ctx, sdk.FileNewParams{},
		option.WithRequestBody(contentType, body), option.WithMiddleware(web.StateSize(size)))
	if err != nil {
		return err
	}
	if file == nil || file.ID == "" {
		return errors.New("the server's answer names no file")
	}
	job.File = file.ID
	return nil
}

// uploadForm lays a job's requests out as the file of a form. The SDK would build the whole form in memory.
func uploadForm(job batch.Job) (layout batch.Layout, contentType string) {
	var text strings.Builder // writing to it cannot fail
	form := multipart.NewWriter(&text)
	_ = form.WriteField("purpose", string(sdk.FilePurposeBatch))
	_ = form.WriteField("expires_after[anchor]", "created_at")
	_ = form.WriteField("expires_after[seconds]", strconv.Itoa(int(inputLife.Seconds())))
	_, _ = form.CreateFormFile("file", job.Tag+".jsonl")
	layout.Start = text.String()
	layout.Before = fmt.Sprintf(`{"custom_id":"{id}","method":"POST","url":%q,"body":`, endpointOf(job))
	layout.After = "}\n"
	text.Reset()
	_ = form.Close()
	layout.End = text.String()
	return layout, form.FormDataContentType()
}

func (b *batches) Create(ctx context.Context, job batch.Job, _ batch.Input) (string, error) {
	created, err := b.service.New(ctx, sdk.BatchNewParams{
		CompletionWindow: sdk.BatchNewParamsCompletionWindow24h,
		Endpoint:         endpointOf(job),
		InputFileID:      job.File,
		Metadata:         shared.Metadata{tagKey: job.Tag},
	})
	if err != nil || created == nil {
		return "", err
	}
	return created.ID, nil
}

func (b *batches) Find(ctx context.Context, job batch.Job) ([]string, error) {
	all := b.service.ListAutoPaging(ctx, sdk.BatchListParams{Limit: sdk.Int(100)})
	for all.Next() {
		if listed := all.Current(); listed.InputFileID == job.File {
			return []string{listed.ID}, nil
		}
	}
	return nil, all.Err()
}

func (b *batches) Status(ctx context.Context, name string) (batch.Status, error) {
	got, err := b.service.Get(ctx, name)
	if err != nil {
		return batch.Status{}, err
	}
	if got == nil || got.Status == "" {
		return batch.Status{}, batch.ErrNoStatus
	}
	files := slices.DeleteFunc([]string{got.OutputFileID, got.ErrorFileID}, func(id string) bool { return id == "" })
	status := batch.Status{
		Ended:     true,
		Answered:  int(got.RequestCounts.Completed + got.RequestCounts.Failed),
		Outputs:   files,
		Leftovers: files,
	}
	switch got.Status {
	case sdk.BatchStatusCompleted:
	case sdk.BatchStatusExpired, sdk.BatchStatusCancelled:
		status.Stopped = string(got.Status)
	case sdk.BatchStatusFailed:
		status.Refusal = "it failed"
		if errs := got.Errors.Data; len(errs) > 0 {
			status.Refusal = errs[0].Code + ": " + errs[0].Message
			status.QueueFull = errs[0].Code == "token_limit_exceeded"
		}
	default:
		status.Ended = false
	}
	return status, nil
}

func (b *batches) Results(ctx context.Context, _ string, status batch.Status) ([]batch.Result, error) {
	var all []batch.Result
	for _, file := range status.Outputs {
		content, err := b.files.Content(ctx, file)
		if err != nil {
			return nil, err
		}
		results, err := batch.ReadResults[resultLine](content.Body)
		if err := errors.Join(err, content.Body.Close()); err != nil {
			return nil, err
		}
		all = append(all, results...)
	}
	return all, nil
}

// A resultLine is one of a batch's output file or error file.
type resultLine struct {
	ID       string `json:"custom_id"`
	Response struct {
		Status int `json:"status_code"`
		Body   json.RawMessage
	}
	Error struct {
		Code    any
		Message string
	}
}

func (l resultLine) Result() batch.Result {
	switch l.Response.Status {
	case http.StatusOK:
		return batch.Result{ID: l.ID, Body: l.Response.Body}
	case 0:
		return batch.Result{ID: l.ID, Failure: fmt.Sprintf("%v: %s", cmp.Or[any](l.Error.Code, "failed"), l.Error.Message)}
	}
	return batch.Result{ID: l.ID, Failure: web.Response{Status: l.Response.Status, Body: l.Response.Body}.Refusal()}
}

func (b *batches) Delete(ctx context.Context, file string) error {
	_, err := b.files.Delete(ctx, file)
	return err
}
