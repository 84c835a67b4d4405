apiVersion: apps/v1
kind: Deployment
metadata: {name: any}
spec:
  template:
    spec:
      containers:
        - name: spinscope
          env:
            - {name: SPINSCOPE_KAFKA_CA_FILE, value: /etc/kafka-ca/ca.crt}
          volumeMounts:
            - {name: kafka-ca, mountPath: /etc/kafka-ca, readOnly: true}
      volumes:
        - {name: kafka-ca, secret: {secretName: spinscope-kafka-ca}}
