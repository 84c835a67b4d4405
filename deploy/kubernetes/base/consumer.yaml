# No replica count, so that applying this again does not undo what KEDA or `kubectl scale` chose.
apiVersion: apps/v1
kind: Deployment
metadata: {name: spinscope-consumer}
spec:
  # An old release must not run beside a new one.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/component: consumer}
  template:
    metadata:
      labels: {app.kubernetes.io/component: consumer}
    spec:
      terminationGracePeriodSeconds: 120
      containers:
        - name: spinscope
          args: [consume]
          resources:
            # The CPU limit also sets the number of threads.
            requests: {cpu: "1", memory: 2560Mi}
            limits: {cpu: "1", memory: 4Gi}
