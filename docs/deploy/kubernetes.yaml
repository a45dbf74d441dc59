apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzled
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app: puzzled }
  template:
    metadata:
      labels: { app: puzzled }
    spec:
      # Otherwise the Service below would set PUZZLED_PORT to a URL, which ends the start.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # The preStop sleep, the drain, twice the time limit and twice the read timeout take 45 s.
      terminationGracePeriodSeconds: 50
      containers:
        - name: puzzled
          image: puzzled # the name under which you pushed it
          env:
            # As long as a keep-alive connection may be idle, so that a stop breaks none.
            - { name: PUZZLED_DRAIN_MS, value: "10000" }
          ports:
            - { name: http, containerPort: 8080 }
          resources:
            # A node with 2 CPUs has less than that to give, and a rollout adds a third pod.
            requests: { cpu: 250m, memory: 640Mi }
            # The defaults of --workers and --max-memory-mb follow these.
            limits: { cpu: "2", memory: 640Mi }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          lifecycle:
            preStop:
              sleep: { seconds: 5 } # until the balancers have dropped the pod; needs Kubernetes 1.30
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: puzzled
spec:
  selector: { app: puzzled }
  ports:
    - { port: 80, targetPort: http }
