apiVersion: apps/v1
kind: Deployment
metadata: {name: spinscope-crawler}
spec:
  # An old release must not run beside a new one.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/component: crawler}
  template:
    metadata:
      labels: {app.kubernetes.io/component: crawler}
    spec:
      terminationGracePeriodSeconds: 60
      containers:
        - name: spinscope
          args: [crawl]
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {memory: 2Gi}
