apiVersion: apps/v1
kind: Deployment
metadata: {name: spinscope-web}
spec:
  # An old release must not run beside a new one.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/component: web}
  template:
    metadata:
      labels: {app.kubernetes.io/component: web}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: spinscope
          args: [serve, --host, 0.0.0.0, --port, "8000"]
          ports:
            - {name: http, containerPort: 8000}
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {memory: 1Gi}
---
apiVersion: v1
kind: Service
metadata: {name: spinscope-web}
spec:
  type: ClusterIP
  selector: {app.kubernetes.io/component: web}
  ports:
    - {name: http, port: 8000, targetPort: http}
