export function doctor(): Promise<number> {
  return Promise.reject(new Error('doctor is not built yet'));
}
