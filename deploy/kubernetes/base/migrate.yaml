apiVersion: batch/v1
kind: Job
metadata: {name: spinscope-migrate}
spec:
  backoffLimit: 10
  # A Job can't be changed, so it must be gone before the next release is applied.
  ttlSecondsAfterFinished: 120
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: spinscope
          args: [migrate]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 512Mi}
